package term

import (
	"go/token"
	"slices"
)

// A Binding is one call of a summarised function.
type Binding struct {
	rewriter
	Summary *Summary
	pos     token.Pos
	live    uint32 // a bit for each argument that is not just unknown
}

// Bind returns the call of s at pos. Missing and nil arguments are unknown.
// Without a position, sites stay as they are.
func Bind(s *Summary, args []*Term, pos token.Pos) Binding { return bind(s, args, pos, 0) }

func bind(s *Summary, args []*Term, pos token.Pos, depth int) Binding {
	// Calls with the same arguments are taken to return the same value.
	var salt uint64
	var live uint32
	for i, arg := range args {
		if arg != nil {
			salt = Mix(salt, arg.shape)
		}
		if arg != nil && arg.Has(Informative|Notable|HasHeld|HasOperand) {
			live |= 1 << (i % 32)
		}
	}
	r := rewriter{traits: HasParam | HasLocal, depth: depth, replace: func(t *Term) *Term {
		switch {
		case t.Form == Param && t.Int < len(args) && args[t.Int] != nil:
			return args[t.Int]
		case t.Form == Param:
			return NewUnknown(t.Str, uint64(t.Int))
		case t.Form == Unknown || t.Form == Source:
			return t.renewed(salt)
		}
		return nil
	}}
	if pos.IsValid() {
		// A helper that builds no route of its own is just another name for what it calls.
		wraps := !slices.ContainsFunc(s.Results, func(t *Term) bool { return t.Has(HasSyntax) })
		r.site = func(site Site) Site { return site.calledAt(pos, wraps) }
	}
	return Binding{r, s, pos, live}
}

// Apply returns a term of the summary as the caller sees it.
func (b Binding) Apply(t *Term) *Term { return b.apply(t) }

// Result returns a result of the call.
func (b Binding) Result(i int) *Term {
	if i >= len(b.Summary.Results) {
		return Anything
	}
	return b.apply(b.Summary.Results[i])
}

// Checks returns some of the summary's tests of text as the caller sees them.
func (b Binding) Checks(own []*Term) (checks []*Term) {
	for _, check := range own {
		checks = append(checks, Checks(b.apply(check))...)
	}
	return checks
}

// Uses passes record the uses of the call.
func (b Binding) Uses(record func(Use)) {
	b.Summary.Reached = true
	if b.pos.IsValid() {
		b.site = func(site Site) Site { return site.calledAt(b.pos, false) }
	}
	b.traits = HasParam | HasFresh
	for _, use := range b.Summary.Uses {
		if !b.canMatter(use) {
			continue
		}
		use.Text = b.apply(use.Text)
		if b.site != nil && use.Kind.IsFollowed() {
			use.Site = b.site(use.Site)
		}
		record(use)
	}
}

// canMatter reports whether a use can hold anything that a rule is about, given this call's arguments.
func (b Binding) canMatter(use Use) bool {
	isRoute := use.Kind.IsFollowed() && use.Text.Has(HasSyntax)
	return isRoute || use.Kind == Store || use.Text.params&b.live != 0 || use.Text.Has(Notable|HasHeld|HasShared)
}

// Callee returns the summary of the function or method that t is known to be,
// and all its arguments.
func Callee(t *Term, method string, args []*Term) (*Summary, []*Term) {
	switch {
	case t.Form == Func && method == "":
		return t.Body, slices.Concat(args, t.Args)
	case t.Form == Box && t.Methods != nil:
		return t.Methods(method), slices.Concat(t.Args[:1], args)
	}
	return nil, nil
}

// MaxCallDepth bounds calls of function values that lead to more such calls.
const MaxCallDepth = 4

// NewCall returns a result of calling a function value, or a method of an interface.
func NewCall(callee *Term, method string, args []*Term, result int) *Term {
	return newCall(callee, method, args, result, 0)
}

func newCall(callee *Term, method string, args []*Term, result, depth int) *Term {
	return callee.MapOptions(func(callee *Term) *Term {
		if callee.IsSymbolic() {
			return symbolicCall(callee, method, args, result)
		}
		s, all := Callee(callee, method, args)
		if s == nil || depth >= MaxCallDepth || slices.ContainsFunc(all, func(t *Term) bool { return t.size > MaxSize }) {
			if result == firstArgument {
				return args[0]
			}
			return NewUnknown(method, callee.shape)
		}
		if result == firstArgument {
			return bind(s, all, token.NoPos, depth+1).after(0, all[0])
		}
		s.Reached = s.Reached || len(s.Uses) == 0
		return bind(s, all, token.NoPos, depth+1).Result(result)
	})
}

// The result numbers of calls that stand for something else.
const (
	wholeCall     = -1 // what it does
	firstArgument = -2 // what that points to afterwards
)

// NewConfigured returns an object after a functional option was called on it.
func NewConfigured(option, object *Term) *Term {
	return newCall(option, "", []*Term{object}, firstArgument, 0)
}

// after returns what an argument points to after the call.
func (b Binding) after(param int, before *Term) *Term {
	if i := slices.IndexFunc(b.Summary.Effects, func(e Effect) bool { return e.Param == param }); i >= 0 {
		return b.apply(b.Summary.Effects[i].Value)
	}
	return before
}

// NewInvocation returns the text of an Invoke, which stays a Call whatever is learnt.
func NewInvocation(callee *Term, method string, args []*Term) *Term {
	return symbolicCall(callee, method, args, wholeCall)
}

func symbolicCall(callee *Term, method string, args []*Term, result int) *Term {
	return seal(Term{Form: Call, Str: method, Int: result, Args: append([]*Term{callee}, args...)})
}

// yielded returns the last value that an iterator passes to its yield function.
func (t *Term) yielded() *Term {
	var values []*Term
	for _, use := range t.Body.Uses {
		if call := use.Text; use.Kind == Invoke && call.Args[0].IsParam(0) && len(call.Args) > 1 {
			values = append(values, bind(t.Body, slices.Concat([]*Term{Anything}, t.Args), token.NoPos, MaxCallDepth).apply(call.Args[len(call.Args)-1]))
		}
	}
	if len(values) == 0 {
		return Anything
	}
	return NewChoice(values...)
}

// Resolve replaces each Shared in t by what lookup returns for its key.
func Resolve(t *Term, lookup func(key string) *Term) *Term {
	return rewrite(t, HasShared, func(t *Term) *Term {
		if t.Form == Shared {
			return lookup(t.Str)
		}
		return nil
	})
}

// Resolve returns the summary without the stores and the Shared terms of its package.
func (s *Summary) Resolve(lookup func(key string) *Term) *Summary {
	resolved := s.Map(func(t *Term) *Term { return Resolve(t, lookup) })
	resolved.Uses = slices.DeleteFunc(resolved.Uses, func(u Use) bool { return u.Kind == Store || !u.Text.Has(HasParam) })
	return resolved
}

// Unbound returns t with each parameter taken to be unknown.
func Unbound(t *Term) *Term { return Bind(&Summary{}, nil, token.NoPos).Apply(t) }
