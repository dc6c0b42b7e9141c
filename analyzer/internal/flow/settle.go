package flow

import (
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
		p.setAside(u)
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

// settlePending reads the fields and variables that uses waited for. A function
// in one may read others, or itself, so the last round takes them to be unknown.
func (p *program) settlePending() {
	for round := 1; len(p.pending) > 0 && round <= 2*text.MaxCallDepth; round++ {
		lookup, waiting := p.sharedValue, p.pending
		if p.pending = nil; round > text.MaxCallDepth {
			lookup = func(string) *text.Term { return text.Anything }
		}
		for _, u := range waiting {
			p.settle(u.Of(text.Resolve(u.Text, lookup)), u.Func)
		}
	}
}

// enterUnfollowed judges the links that functions build, if their callers only compare or log them.
func (p *program) enterUnfollowed() {
	followed := map[token.Pos]bool{}
	for _, u := range p.result.Uses {
		u.Text.Walk(func(t *text.Term) bool {
			if t.Kind == text.Escape {
				followed[t.Site.Pos] = true
			}
			return t.Has(text.Notable)
		})
	}
	isUnfollowedLink := func(result *text.Term) bool {
		return result.Has(text.Notable) && hasScheme(result) &&
			result.Contains(func(t *text.Term) bool { return t.Kind == text.Escape && !followed[t.Site.Pos] })
	}
	for _, fn := range p.finished {
		if results := p.summaries[fn].Results; fn.Object() != nil && slices.ContainsFunc(results, isUnfollowedLink) {
			p.enter(&text.Summary{Results: results}, nil, fn.Name(), fn.Pos())
		}
	}
}

func (p *program) isEntry(fn *ssa.Function) bool {
	obj := fn.Object()
	return obj != nil && fn.Synthetic == "" && (obj.Exported() || p.entries[obj] || p.contractOf(obj) != nil || p.hasExcludedCaller(fn))
}

// hasExcludedCaller reports whether a file for another platform may call a function that escapes or decodes.
func (p *program) hasExcludedCaller(fn *ssa.Function) bool {
	return p.summaries[fn].Produces() && p.options.Siblings.Excluded().Mentions(fn.Name())
}

// noteStashed records the text in the fields and variables whose readers take them to be unknown.
func (p *program) noteStashed() {
	for key, stores := range p.stores {
		if stored := text.NewList(stores...); stored.Has(text.Notable) && p.sharedValue(key).Kind == text.Unknown {
			p.note(text.Use{Kind: text.Stash, Text: stored}, func(text.Use) {})
		}
	}
}

// noteExcluded records the text that files under other build constraints can get at.
func (p *program) noteExcluded() {
	note := func(name string, t *text.Term) *text.Term {
		if t.Has(text.Notable|text.HasShared) && p.options.Siblings.Excluded().Mentions(name) {
			p.note(text.Use{Kind: text.Excluded, Text: text.Resolve(t, p.sharedValue)}, func(text.Use) {})
		}
		return t
	}
	for _, fn := range p.finished {
		s := *p.summaries[fn]
		if token.IsExported(fn.Name()) {
			s.Uses = nil // they were judged for any caller
		}
		s.Map(func(t *text.Term) *text.Term { return note(fn.Name(), t) })
	}
	for key, stores := range p.stores {
		_, name, _ := strings.Cut(key, " ")
		note(name, text.NewList(stores...))
	}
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
