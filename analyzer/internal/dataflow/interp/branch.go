package interp

import (
	"cmp"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
)

// A premise is a condition that holds in a block, on top of those that held before.
type premise struct {
	cond   *term.Term
	outer  *premise
	checks []*term.Term // that text has passed here, at whatever distance
}

func newPremise(cond *term.Term, checks []*term.Term, outer *premise) *premise {
	p := &premise{cond, outer, slices.Concat(term.Passes(cond), checks)}
	if outer != nil && p.checks == nil {
		p.checks = outer.checks
	} else if outer != nil {
		p.checks = append(p.checks, outer.checks[:min(len(outer.checks), maxChecks)]...)
	}
	return p
}

// maxPremises bounds how many of the nearest conditions are looked at.
const maxPremises = 8

// since returns the nearest conditions that were not yet known at outer.
func (f *premise) since(outer *premise) (conds []*term.Term) {
	for ; f != nil && f != outer && len(conds) < maxPremises; f = f.outer {
		if f.cond != term.True {
			conds = append(conds, f.cond)
		}
	}
	return conds
}

func (f *frame) premisesOnEntry() *premise {
	b := f.block
	if b.Idom() == nil {
		return nil
	}
	outer := f.premises[b.Idom().Index]
	// The way into a loop is the only one that says anything new.
	preds := slices.DeleteFunc(slices.Clone(b.Preds), func(pred *ssa.BasicBlock) bool { return f.cfg.isBackEdge(pred, b) })
	switch {
	case len(preds) == 1 && conditionOf(preds[0]) != nil:
		return newPremise(cmp.Or(f.edgeCondition(preds[0], b), term.True), f.edgeChecks(preds[0], b), outer)
	case len(preds) <= 1:
		return outer
	}
	ways := make([][]*term.Term, len(preds))
	for i, pred := range preds {
		ways[i] = f.conditionsOfWay(pred, b)
	}
	if cond := term.AnyOf(ways); cond != nil {
		return newPremise(cond, nil, outer)
	}
	return outer
}

// edgeCondition returns what holds when control goes from one block to another, or nil.
func (f *frame) edgeCondition(from, to *ssa.BasicBlock) *term.Term {
	cond := f.values[conditionOf(from)]
	if cond == nil || to == from.Succs[0] {
		return cond
	}
	return term.NewNot(cond)
}

// join merges a value over the ways into a block. On a back edge it is the previous pass's.
func (f *frame) join(b *ssa.BasicBlock, valueAt func(f *frame, edge int) *term.Term) []term.Branch {
	var branches []term.Branch
	loop := f.cfg.isLoopHead(b)
	for i, pred := range b.Preds {
		switch {
		case f.cfg.rank[pred.Index] == 0:
		case !loop:
			branches = append(branches, term.Branch{When: worthKeeping(f.conditionsOfWay(pred, b)), Value: valueAt(f, i)})
		case !f.cfg.isBackEdge(pred, b):
			branches = append(branches, term.Branch{Value: valueAt(f, i)})
		case f.prev != nil:
			branches = append(branches, term.Branch{Value: valueAt(f.prev, i)})
		}
	}
	return branches
}

// conditionsOfWay returns the conditions that tell one way into a join from the others.
func (f *frame) conditionsOfWay(from, to *ssa.BasicBlock) []*term.Term {
	premises := f.premises[from.Index]
	if cond := f.edgeCondition(from, to); cond != nil {
		premises = &premise{cond: cond, outer: premises}
	}
	return premises.since(f.premises[to.Idom().Index])
}

// worthKeeping returns the nearest condition, and the others that are worth keeping.
func worthKeeping(conds []*term.Term) []*term.Term {
	if len(conds) == 0 {
		return nil
	}
	return append(conds[:1], slices.DeleteFunc(conds[1:], isMute)...)
}

// isMute reports whether a condition neither is one that a caller may decide, nor may test a state.
func isMute(cond *term.Term) bool {
	return !cond.IsConstant() && !term.IsDecidable(cond) && !term.TestsState(cond)
}

func (f *frame) phi(phi *ssa.Phi) *term.Term {
	b := phi.Block()
	branches := f.join(b, func(f *frame, edge int) *term.Term {
		here := f.block
		defer func() { f.block = here }()
		f.block = b.Preds[edge]
		return term.Passed(f.edgeChecks(b.Preds[edge], b), f.value(phi.Edges[edge]))
	})
	for i, branch := range branches {
		branches[i].Value = assumeAll(branch.When, branch.Value)
	}
	return f.merge(branches)
}

func assumeAll(conds []*term.Term, t *term.Term) *term.Term {
	for _, cond := range conds {
		t = term.Assume(cond, t)
	}
	return t
}

// assumed returns t in the light of the conditions that hold here.
func (f *frame) assumed(t *term.Term) *term.Term {
	premises := f.premises[f.block.Index]
	if premises == nil {
		return t
	}
	checks := premises.checks
	for n := 0; premises != nil && n < maxPremises && !t.IsConstant(); premises, n = premises.outer, n+1 {
		t = term.Assume(premises.cond, t)
	}
	return term.Passed(checks, t)
}

// guards returns the conditions here that a caller may decide, or that may test a state.
func (f *frame) guards() []*term.Term {
	return slices.DeleteFunc(f.premises[f.block.Index].since(nil), isMute)
}

// maxJoined bounds the ways into one join.
const maxJoined = 256

func (f *frame) merge(branches []term.Branch) *term.Term {
	if len(branches) > maxJoined && slices.ContainsFunc(branches, func(b term.Branch) bool { return b.Value != branches[0].Value }) {
		values := make([]*term.Term, len(branches))
		for i, b := range branches {
			f.giveUp(b.Value)
			values[i] = b.Value
		}
		if kept := term.NewChoice(term.OnePerSort(values)...); kept.Has(term.Notable) {
			return f.bounded(kept)
		}
		return term.Anything
	}
	return f.bounded(term.Merge(branches))
}
