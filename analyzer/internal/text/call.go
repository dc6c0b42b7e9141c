package text

import (
	"go/token"
	"slices"

	"github.com/urlencvet/urlencvet/pct"
)

// rewrite rebuilds, from the leaves up, the parts of t that have one of the
// traits. Where replace returns a term, that takes the place of its argument.
func rewrite(t *Term, traits Traits, replace func(*Term) *Term) *Term {
	return rewriter{traits: traits, replace: replace}.apply(t)
}

type rewriter struct {
	traits  Traits
	replace func(*Term) *Term
	site    func(Site) Site // optional
	depth   int             // of calls that were resolved on the way here
}

func (r rewriter) apply(t *Term) *Term {
	if !t.Has(r.traits) {
		return t
	}
	if t.Site != nil && r.site != nil {
		if site := r.site(*t.Site); site != *t.Site {
			c, moved := *t, site
			c.Site = &moved
			t = seal(c)
		}
	}
	if replaced := r.replace(t); replaced != nil {
		return replaced
	}
	var args []*Term
	for i, arg := range t.Args {
		if applied := r.apply(arg); applied != arg {
			if args == nil {
				args = slices.Clone(t.Args)
			}
			args[i] = applied
		}
	}
	if args == nil {
		return t
	}
	return r.rebuild(t, args)
}

// rebuild gives t's constructor another chance to simplify.
func (r rewriter) rebuild(t *Term, args []*Term) *Term {
	switch t.Kind {
	case Concat:
		return NewConcat(args...)
	case Choice:
		return collapse(NewChoice(args...))
	case Guarded:
		return NewGuarded(args[0], args[1])
	case Not:
		return NewNot(args[0])
	case Equal:
		return NewEqual(args[0], args[1])
	case Test:
		return NewTest(t.Op, args[0], args[1])
	case Edit:
		return NewEdit(t.Op, args[0], args[1])
	case Placed:
		// What a caller passes stays marked, since an escaper that is added here would meet it.
		if arg := args[0]; arg.Kind == Never || arg.IsConstant() && pct.Component.Kept().HasAll(arg.Str) {
			return arg
		}
	case Drop:
		return NewDrop(args[0], t.Int)
	case Select:
		return Get(args[0], t.Str, append(args, nil)[1])
	case Call:
		if t.Int != wholeCall {
			return newCall(args[0], t.Str, args[1:], t.Int, r.depth)
		}
	case Record:
		record := args[0]
		if record.IsSymbolic() || record.Kind == Unknown || record.IsZero() {
			break
		}
		for i, name := range t.Names {
			record = With(record, name, args[i+1])
		}
		return record
	}
	return t.with(args...)
}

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
		if arg != nil && arg.Has(Telling|Notable|HasHeld) {
			live |= 1 << (i % 32)
		}
	}
	r := rewriter{traits: HasParam | HasLocal, depth: depth, replace: func(t *Term) *Term {
		switch {
		case t.Kind == Param && t.Int < len(args) && args[t.Int] != nil:
			return args[t.Int]
		case t.Kind == Param:
			return NewUnknown(t.Str, uint64(t.Int))
		case t.Kind == Unknown || t.Kind == Source:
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

func (s Site) calledAt(pos token.Pos, wraps bool) Site {
	if !s.Pos.IsValid() {
		s.Pos = pos
	} else if wraps || !s.Via.IsValid() {
		s.Via = pos
	}
	return s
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

// Uses passes record the uses of the call.
func (b Binding) Uses(record func(Use)) {
	b.Summary.Reached = true
	if b.pos.IsValid() {
		b.site = func(site Site) Site { return site.calledAt(b.pos, false) }
	}
	b.traits = HasParam | HasFresh
	for _, use := range b.Summary.Uses {
		if use.Text.params&b.live == 0 && !use.Text.Has(Notable|HasHeld|HasShared) && use.Kind != Store && (use.Kind != Take || !use.Text.Has(HasSyntax)) {
			continue
		}
		use.Text = b.apply(use.Text)
		if b.site != nil && use.Kind.IsFollowed() {
			use.Site = b.site(use.Site)
		}
		record(use)
	}
}

// Callee returns the summary of the function or method that t is known to be,
// and all its arguments.
func Callee(t *Term, method string, args []*Term) (*Summary, []*Term) {
	switch {
	case t.Kind == Func && method == "":
		return t.Body, slices.Concat(args, t.Args)
	case t.Kind == Box && t.Methods != nil:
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
	return callee.mapOptions(func(callee *Term) *Term {
		if callee.IsSymbolic() {
			return symbolicCall(callee, method, args, result)
		}
		s, all := Callee(callee, method, args)
		if s == nil || depth >= MaxCallDepth || slices.ContainsFunc(all, func(t *Term) bool { return t.size > MaxSize }) {
			return NewUnknown(method, callee.shape)
		}
		s.Reached = s.Reached || len(s.Uses) == 0
		return bind(s, all, token.NoPos, depth+1).Result(result)
	})
}

// wholeCall is the result number of a call that stands for what it does.
const wholeCall = -1

// NewInvocation returns the text of an Invoke, which stays a Call whatever is learnt.
func NewInvocation(callee *Term, method string, args []*Term) *Term {
	return symbolicCall(callee, method, args, wholeCall)
}

func symbolicCall(callee *Term, method string, args []*Term, result int) *Term {
	return seal(Term{Kind: Call, Str: method, Int: result, Args: append([]*Term{callee}, args...)})
}

// yielded returns the last value that an iterator passes to its yield function.
func (t *Term) yielded() *Term {
	var values []*Term
	for _, use := range t.Body.Uses {
		if call := use.Text; use.Kind == Invoke && call.Args[0].Kind == Param && call.Args[0].Int == 0 && len(call.Args) > 1 {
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
		if t.Kind == Shared {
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
