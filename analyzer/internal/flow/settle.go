package flow

import (
	"bytes"
	"go/token"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/urlencvet/urlencvet/analyzer/internal/contract"
	"github.com/urlencvet/urlencvet/analyzer/internal/text"
)

// settle takes a use that mentions no parameter, in the function at fn.
func (p *program) settle(u text.Use, fn token.Pos) {
	u.InTest = text.InTest(p.pass.Fset, fn)
	if !p.matters(u) || p.seen[u.Hash()] {
		return
	}
	p.seen[u.Hash()] = true
	if u.Func = fn; u.Text.Size() > maxWalked {
		p.result.Incomplete = true
	} else if u.Kind == text.Store {
		p.stores[u.Key] = append(p.stores[u.Key], u.Text)
	} else if u.Text.Has(text.HasShared) {
		p.pending = append(p.pending, u)
	} else if u.Kind.IsFollowed() {
		p.scatter(u)
	} else {
		p.note(u, func(text.Use) {})
	}
}

// settleAll calls the functions that have callers out of sight, or none,
// and then reads what was stored in fields and variables.
func (p *program) settleAll() {
	for i := len(p.finished) - 1; i >= 0; i-- {
		if fn := p.finished[i]; p.isEntry(fn) || !p.summaries[fn].Reached {
			p.enter(p.summaries[fn], p.outsideArguments(fn), fn.Name(), fn.Pos())
		}
	}
	p.settlePending()
	p.enterUnfollowed()
	p.settlePending()
}

func (p *program) settlePending() {
	for len(p.pending) > 0 {
		u := p.pending[0]
		p.pending = p.pending[1:]
		p.settle(u.Of(text.Resolve(u.Text, p.sharedValue)), u.Func)
	}
}

// enterUnfollowed judges the links that functions build, if their callers only compare or log them.
func (p *program) enterUnfollowed() {
	followed := map[token.Pos]bool{}
	isNew := func(t *text.Term) bool {
		seen := t.Kind != text.Escape || followed[t.Site.Pos]
		if !seen {
			followed[t.Site.Pos] = true
		}
		return !seen
	}
	for _, u := range p.result.Uses {
		u.Text.Walk(func(t *text.Term) bool { return isNew(t) || t.Has(text.Notable) })
	}
	for _, fn := range p.finished {
		s := p.summaries[fn]
		if fn.Object() != nil && slices.ContainsFunc(s.Results, func(t *text.Term) bool { return t.Has(text.Notable) && hasScheme(t) && t.Contains(isNew) }) {
			p.enter(&text.Summary{Results: s.Results}, nil, fn.Name(), fn.Pos())
		}
	}
}

func (p *program) isEntry(fn *ssa.Function) bool {
	obj := fn.Object()
	return obj != nil && fn.Synthetic == "" && (obj.Exported() || p.entries[obj] || p.contractOf(obj) != nil || p.hasExcludedCaller(fn))
}

// hasExcludedCaller reports whether a file for another platform may call a function that escapes or decodes.
func (p *program) hasExcludedCaller(fn *ssa.Function) bool {
	if !p.summaries[fn].Produces() {
		return false
	}
	if p.excluded == nil {
		p.excluded = []byte{}
		for _, name := range p.pass.IgnoredFiles {
			content, _ := p.pass.ReadFile(name) // one that cannot be read calls nothing
			p.excluded = append(p.excluded, content...)
		}
	}
	return bytes.Contains(p.excluded, []byte(fn.Name()+"("))
}

// outsideArguments returns what a caller out of sight passes: anything, unless a contract or type says more.
func (p *program) outsideArguments(fn *ssa.Function) []*text.Term {
	var slots contract.Contract
	if obj := fn.Object(); obj != nil {
		slots = p.contractOf(obj)
	}
	args := make([]*text.Term, len(fn.Params))
	for i, param := range fn.Params {
		if slot, ok := slots.Find(contract.Arg, i-len(fn.Params)+fn.Signature.Params().Len()); ok {
			args[i] = text.NewSource(slot.State, slot.Place, &text.Site{Name: "parameter " + param.Name(), Pos: param.Pos()}, uint64(i))
		} else if key := p.typeKey(param.Type()); key != "" {
			args[i] = text.NewChoice(text.NewUnknown(param.Name(), uint64(i)), text.NewShared(key))
		}
	}
	return args
}

// enter calls a function from out of sight.
func (p *program) enter(s *text.Summary, args []*text.Term, name string, fn token.Pos) {
	b := text.Bind(s, args, token.NoPos)
	b.Uses(func(u text.Use) { p.settle(u, fn) })
	for i := range s.Results {
		result := b.Result(i)
		p.settle(text.Use{Kind: named(text.Return, name, result), Text: result}, fn)
	}
	for _, e := range s.Effects {
		p.settle(text.Use{Kind: text.Return, Text: b.Apply(e.Value)}, fn)
	}
}

// scatter turns a use of a struct, list or function into uses of the texts in it.
func (p *program) scatter(u text.Use) {
	t := u.Text
	switch {
	case !p.matters(u):
	case !u.Kind.IsFollowed():
		p.settle(u, u.Func)
	case u.Kind == text.Invoke:
		p.invoke(u, t.Args[0])
	case t.Kind == text.Held:
		p.settle(text.Use{Kind: text.Take, State: t.State, Place: t.Place, Site: *t.Site, Text: t.Args[0]}, u.Func)
	case t.Kind == text.Func:
		p.release(u)
	case t.Kind == text.Record:
		p.scatterRecord(u)
	case t.Kind == text.Box && t.Args[0].Kind != text.Record && t.Args[1].Kind != text.Unknown:
		p.scatter(u.Of(t.Args[1]))
	case t.Kind == text.Box:
		p.scatter(u.Of(t.Args[0]))
	case t.Kind == text.Guarded && t.IsContainer():
		p.scatter(u.Of(t.Args[1]))
	case t.IsContainer():
		for _, part := range t.Args {
			p.scatter(u.Of(part))
		}
	case u.Kind == text.Flush:
	case t.Size() <= maxJudged && p.isJudgeable(u):
		p.result.Uses = append(p.result.Uses, u)
	default:
		p.note(u, func(text.Use) {})
	}
}

// isJudgeable reports whether a rule could object to a settled use. Most cannot, and need not be expanded.
func (p *program) isJudgeable(u text.Use) bool {
	switch {
	case p.options.Routes, u.Kind == text.Decode, u.Kind == text.Formatted:
		return true
	case u.Kind == text.Take:
		return u.Text.Has(text.Notable) || u.Text.Contains(func(t *text.Term) bool { return t.Kind == text.Const && t.Site != nil || t.Op.Cuts() })
	}
	return u.Text.Contains(func(t *text.Term) bool {
		showsURL := t.Kind == text.Const && (strings.Contains(t.Str, "://") || strings.Contains(t.Str, "?") || strings.Contains(t.Str, "*="))
		return showsURL || t.Kind == text.Escape || t.Kind == text.Render || t.Kind == text.Replace && t.Args[1].Has(text.HasSyntax|text.Notable) || t.State == text.Escaped
	})
}

func (p *program) scatterRecord(u text.Use) {
	p.scatter(u.Of(u.Text.Args[0]))
	for i, name := range u.Text.Names {
		part := u.Of(u.Text.Args[i+1])
		if name == "Path" && part.Text.Has(text.HasHeld) && text.Entry(u.Text, "Opaque") != nil {
			continue // Opaque is written out in its place
		}
		if !part.Text.IsContainer() {
			part.Kind = named(u.Kind, name, part.Text)
		}
		p.scatter(part)
	}
}

// release lets code out of sight call a function value.
func (p *program) release(u text.Use) {
	fn := u.Text
	if u.Kind != text.Flush && p.depth < text.MaxCallDepth && !p.released[fn.ID()] {
		p.released[fn.ID()] = true
		p.depth++
		defer func() { p.depth-- }()
		p.enter(fn.Body, append(slices.Repeat([]*text.Term{nil}, fn.Int), fn.Args...), "", u.Func)
	}
}

// invoke makes the call that waited for its callee to be known.
func (p *program) invoke(u text.Use, callee *text.Term) {
	call := u.Text
	switch s, args := text.Callee(callee, call.Str, call.Args[1:]); {
	case callee.Kind == text.Guarded:
		p.invoke(u, callee.Args[1])
	case callee.Kind == text.Choice || callee.Kind == text.Never || callee.IsZero():
		for _, option := range callee.Args {
			p.invoke(u, option)
		}
	case s != nil && p.depth < text.MaxCallDepth:
		p.depth++
		defer func() { p.depth-- }()
		b := text.Bind(s, args, u.Site.Pos)
		b.Uses(func(use text.Use) { p.settle(use, u.Func) })
		for _, e := range s.Effects {
			p.settle(text.Use{Kind: text.Return, Text: b.Apply(e.Value)}, u.Func)
		}
	default:
		for _, arg := range call.Args[1:] {
			p.settle(text.Use{Kind: named(text.Leave, call.Str, arg), Text: arg, Site: u.Site}, u.Func)
		}
	}
}
