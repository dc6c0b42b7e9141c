package interp

import (
	"slices"

	"golang.org/x/tools/go/ssa"
)

// A cfg orders the blocks of a function so that a loop's body comes before its exit.
type cfg struct {
	order  []*ssa.BasicBlock
	rank   []int  // by block: its place in order, from 1, or 0 if it is never reached
	inLoop []bool // by block
	loops  int
}

func newCFG(fn *ssa.Function) *cfg {
	c := &cfg{rank: make([]int, len(fn.Blocks)), inLoop: make([]bool, len(fn.Blocks))}
	c.visit(fn.Blocks[0])
	slices.Reverse(c.order)
	for i, b := range c.order {
		c.rank[b.Index] = i + 1
	}
	loopEnd := 0
	for _, b := range c.order {
		if c.isLoopHead(b) {
			c.loops++
		}
		for _, pred := range b.Preds {
			if c.isBackEdge(pred, b) {
				loopEnd = max(loopEnd, c.rank[pred.Index])
			}
		}
		c.inLoop[b.Index] = c.rank[b.Index] <= loopEnd
	}
	return c
}

func (c *cfg) visit(b *ssa.BasicBlock) {
	c.rank[b.Index] = 1
	for _, succ := range slices.Backward(b.Succs) {
		if c.rank[succ.Index] == 0 {
			c.visit(succ)
		}
	}
	c.order = append(c.order, b)
}

func (c *cfg) isBackEdge(from, to *ssa.BasicBlock) bool {
	return c.rank[from.Index] >= c.rank[to.Index]
}

func (c *cfg) isLoopHead(b *ssa.BasicBlock) bool {
	return slices.ContainsFunc(b.Preds, func(pred *ssa.BasicBlock) bool { return c.isBackEdge(pred, b) })
}
