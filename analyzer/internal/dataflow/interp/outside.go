package interp

import (
	"go/token"
	"maps"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/contract"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/source/sibling"
	"github.com/urlencvet/urlencvet/analyzer/internal/source/symbol"
)

// outside plays the callers that are out of sight: other packages, other builds, and the code that was left out.
type outside struct {
	in       *interpreter
	siblings sibling.Files
}

// callAll calls the functions that have such callers, or none, and then reads what was stored in fields and variables.
func (o outside) callAll() {
	solver := o.in.solver
	for i := len(o.in.finished) - 1; i >= 0; i-- {
		if fn := o.in.finished[i]; o.isEntry(fn) || !o.in.summaries[fn].Reached {
			solver.enter(o.in.summaries[fn], o.arguments(fn), fn.Name(), fn.Pos())
		}
	}
	solver.concludePending()
	o.takeUnfollowedLinks()
	solver.concludePending()
}

func (o outside) isEntry(fn *ssa.Function) bool {
	obj := fn.Object()
	if obj == nil || fn.Synthetic != "" {
		return false
	}
	isCalledUnseen := obj.Exported() || o.in.code.IsCalledUnseen(obj) || o.in.inCycle[fn]
	return isCalledUnseen || o.in.apis.Contract(obj) != nil || o.hasExcludedCaller(fn)
}

// hasExcludedCaller reports whether a file for another platform may call a function that escapes or decodes.
func (o outside) hasExcludedCaller(fn *ssa.Function) bool {
	return o.in.summaries[fn].Produces() && o.siblings.Excluded().Mentions(fn.Name())
}

// arguments returns what a caller out of sight passes: anything, unless a contract or type says more.
func (o outside) arguments(fn *ssa.Function) []*term.Term {
	var slots contract.Contract
	if obj := fn.Object(); obj != nil {
		slots = o.in.apis.Contract(obj)
	}
	args, receivers := make([]*term.Term, len(fn.Params)), len(fn.Params)-fn.Signature.Params().Len()
	for i, param := range fn.Params {
		if slot, ok := slots.Find(contract.Arg, i-receivers); ok {
			args[i] = term.NewSource(slot.State, slot.Place, &term.Site{Symbol: symbol.Phrase("parameter " + param.Name()), Pos: param.Pos()}, uint64(i))
		} else if key := o.in.solver.fields.typeKey(param.Type()); key != "" {
			args[i] = term.NewChoice(term.NewUnknown(param.Name(), uint64(i)), term.NewShared(key))
		}
	}
	return args
}

// takeUnfollowedLinks has the links that functions build judged, if their callers only compare or log them.
func (o outside) takeUnfollowedLinks() {
	followed := map[token.Pos]bool{}
	for _, u := range o.in.solver.collector.result.Uses {
		u.Text.Walk(func(t *term.Term) bool {
			if t.Form == term.Escape {
				followed[t.Site.Pos] = true
			}
			return t.Has(term.Notable)
		})
	}
	isUnfollowed := func(t *term.Term) bool { return t.Form == term.Escape && !followed[t.Site.Pos] }
	isUnfollowedLink := func(t *term.Term) bool { return t.Has(term.HasEscape) && t.HasScheme() && t.Contains(isUnfollowed) }
	for _, fn := range o.in.finished {
		if results := o.in.summaries[fn].Results; fn.Object() != nil && slices.ContainsFunc(results, isUnfollowedLink) {
			o.in.solver.enter(&term.Summary{Results: results}, nil, fn.Name(), fn.Pos())
		}
	}
}

// noteExcluded records the text that files under other build constraints can get at.
func (o outside) noteExcluded(siblings sibling.Files) {
	solver := o.in.solver
	note := func(name string, t *term.Term) *term.Term {
		if t.Has(term.Notable|term.HasShared) && siblings.Excluded().Mentions(name) {
			solver.collector.noteSites(term.Use{Kind: term.Excluded, Text: term.Resolve(t, solver.fields.value)})
		}
		return t
	}
	for _, fn := range o.in.finished {
		s := *o.in.summaries[fn]
		if token.IsExported(fn.Name()) {
			s.Uses = nil // they were judged for any caller
		}
		s.Map(func(t *term.Term) *term.Term { return note(fn.Name(), t) })
	}
	for _, key := range slices.Sorted(maps.Keys(solver.fields.stores)) {
		note(nameIn(key), term.NewList(solver.fields.stores[key]...))
	}
}
