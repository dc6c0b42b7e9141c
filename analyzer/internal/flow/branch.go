package flow

import (
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/urlencvet/urlencvet/analyzer/internal/text"
)

// A fact is a condition that holds in a block, on top of those that held before.
type fact struct {
	cond  *text.Term
	outer *fact
}

// maxFacts bounds how many of the nearest conditions are looked at.
const maxFacts = 8

// since returns the nearest conditions that were not yet known at outer.
func (f *fact) since(outer *fact) (conds []*text.Term) {
	for ; f != nil && f != outer && len(conds) < maxFacts; f = f.outer {
		conds = append(conds, f.cond)
	}
	return conds
}

func (f *frame) factsOnEntry() *fact {
	b := f.block
	if b.Idom() == nil {
		return nil
	}
	outer := f.facts[b.Idom().Index]
	var conds []*text.Term
	for _, pred := range b.Preds {
		cond := f.edgeCondition(pred, b)
		if cond == nil || f.cfg.isBackEdge(pred, b) {
			return outer
		}
		conds = append(conds, cond)
	}
	if len(conds) == 1 {
		return &fact{conds[0], outer}
	}
	if cond := text.AnyOf(conds); cond != nil {
		return &fact{cond, outer}
	}
	return outer
}

// edgeCondition returns what holds when control goes from one block to another, or nil.
func (f *frame) edgeCondition(from, to *ssa.BasicBlock) *text.Term {
	branch, ok := from.Instrs[len(from.Instrs)-1].(*ssa.If)
	if !ok {
		return nil
	}
	cond := f.values[branch.Cond]
	if cond == nil || to == from.Succs[0] {
		return cond
	}
	return text.NewNot(cond)
}

// join merges a value over the ways into a block. On a back edge it is the previous pass's.
func (f *frame) join(b *ssa.BasicBlock, valueAt func(f *frame, edge int) *text.Term) []text.Branch {
	var branches []text.Branch
	loop := f.cfg.isLoopHead(b)
	for i, pred := range b.Preds {
		switch {
		case f.cfg.rank[pred.Index] == 0:
		case !loop:
			branches = append(branches, text.Branch{When: f.edgeFacts(pred, b), Value: valueAt(f, i)})
		case !f.cfg.isBackEdge(pred, b):
			branches = append(branches, text.Branch{Value: valueAt(f, i)})
		case f.prev != nil:
			branches = append(branches, text.Branch{Value: valueAt(f.prev, i)})
		}
	}
	return branches
}

// edgeFacts returns the conditions that tell one way into a join from the others.
func (f *frame) edgeFacts(from, to *ssa.BasicBlock) []*text.Term {
	facts := f.facts[from.Index]
	if cond := f.edgeCondition(from, to); cond != nil {
		facts = &fact{cond, facts}
	}
	return telling(facts.since(f.facts[to.Idom().Index]))
}

// telling returns the nearest condition, and the others that are worth keeping.
func telling(conds []*text.Term) []*text.Term {
	if len(conds) == 0 {
		return nil
	}
	return append(conds[:1], slices.DeleteFunc(conds[1:], isMute)...)
}

// isMute reports whether a condition neither is one that a caller may settle, nor may test a state.
func isMute(cond *text.Term) bool {
	return !cond.IsConstant() && !text.IsDecidable(cond) && !text.TestsState(cond)
}

func (f *frame) phi(phi *ssa.Phi) *text.Term {
	b := phi.Block()
	branches := f.join(b, func(f *frame, edge int) *text.Term {
		here := f.block
		defer func() { f.block = here }()
		f.block = b.Preds[edge]
		return f.value(phi.Edges[edge])
	})
	for i, branch := range branches {
		branches[i].Value = assumeAll(branch.When, branch.Value)
	}
	return f.merge(branches)
}

func assumeAll(conds []*text.Term, t *text.Term) *text.Term {
	for _, cond := range conds {
		t = text.Assume(cond, t)
	}
	return t
}

// assumed returns t in the light of the conditions that hold here.
func (f *frame) assumed(t *text.Term) *text.Term {
	facts := f.facts[f.block.Index]
	for n := 0; facts != nil && n < maxFacts && !t.IsConstant(); facts, n = facts.outer, n+1 {
		t = text.Assume(facts.cond, t)
	}
	return t
}

// guards returns the conditions here that a caller may settle, or that may test a state.
func (f *frame) guards() []*text.Term {
	return slices.DeleteFunc(f.facts[f.block.Index].since(nil), isMute)
}

// maxJoined bounds the ways into one join.
const maxJoined = 256

func (f *frame) merge(branches []text.Branch) *text.Term {
	if len(branches) > maxJoined && slices.ContainsFunc(branches, func(b text.Branch) bool { return b.Value != branches[0].Value }) {
		for _, b := range branches {
			f.lose(b.Value)
		}
		return text.Anything
	}
	return f.bounded(text.Merge(branches))
}
