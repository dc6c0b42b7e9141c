package interp

import (
	"go/constant"
	"go/token"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/source/gotype"
)

// edgeChecks returns the checks that text has passed when control goes from one block to another, besides the condition itself.
func (f *frame) edgeChecks(from, to *ssa.BasicBlock) (checks []*term.Term) {
	cond := conditionOf(from)
	if cond == nil || len(f.checks) == 0 {
		return nil
	}
	if f.cfg.isLoopHead(from) {
		return f.loopChecks(from, to)
	}
	if f.directChecks(cond) != nil {
		return nil
	}
	isAccepted := acceptsIfTrue(cond) == (to == from.Succs[0])
	return slices.DeleteFunc(slices.Clone(f.checks[cond]), func(check *term.Term) bool { return !isAccepted && !check.IsTwoEdged() })
}

// loopChecks returns, for the end of a loop, the checks on which its body returns.
func (f *frame) loopChecks(head, to *ssa.BasicBlock) (checks []*term.Term) {
	if to != head.Succs[1] {
		return nil
	}
	for _, b := range f.cfg.order[f.cfg.rank[head.Index]:max(f.cfg.rank[head.Index], f.cfg.rank[to.Index]-1)] {
		if slices.ContainsFunc(b.Succs, func(next *ssa.BasicBlock) bool { return len(next.Succs) == 0 && next != to }) {
			checks = append(checks, f.checks[conditionOf(b)]...)
		}
	}
	return slices.DeleteFunc(checks, func(check *term.Term) bool { return !check.IsTwoEdged() })
}

// acceptsIfTrue reports whether a condition reads like ok, err == nil, found != nil or i >= 0, and not like their opposites.
func acceptsIfTrue(cond ssa.Value) bool {
	comparison, ok := cond.(*ssa.BinOp)
	if !ok {
		return true
	}
	isFinding := isInt(comparison.Y, -1) || !isVerdict(comparison.X.Type()) && !gotype.IsString(comparison.X.Type())
	switch comparison.Op {
	case token.EQL:
		return !isFinding
	case token.NEQ, token.GTR:
		return isFinding
	}
	return comparison.Op == token.GEQ
}

// controllingChecks returns those of the condition that alone leads to a block.
func (f *frame) controllingChecks(b *ssa.BasicBlock) []*term.Term {
	if len(b.Preds) != 1 {
		return nil
	}
	return f.decisiveChecks(b.Preds[0])
}

// decisiveChecks returns those of the condition that ends a block, unless it only refuses one known text.
func (f *frame) decisiveChecks(b *ssa.BasicBlock) []*term.Term {
	cond := conditionOf(b)
	if cond == nil {
		return nil
	}
	// Have: if name == ".." { return errDots }
	if t := f.values[cond]; t != nil && t.Form == term.Equal && t.Args[1].Form == term.Const && !t.Args[1].IsZero() && fails(b.Succs[0]) {
		return nil
	}
	return f.checks[cond]
}

func conditionOf(b *ssa.BasicBlock) ssa.Value {
	if branch, ok := b.Instrs[len(b.Instrs)-1].(*ssa.If); ok {
		return branch.Cond
	}
	return nil
}

// fails reports whether a block returns false or an error.
func fails(b *ssa.BasicBlock) bool {
	ret, ok := b.Instrs[len(b.Instrs)-1].(*ssa.Return)
	if !ok || len(ret.Results) == 0 {
		return false
	}
	last := ret.Results[len(ret.Results)-1]
	if gotype.IsError(last.Type()) {
		return !isConst(last)
	}
	outcome, isConst := last.(*ssa.Const)
	return isConst && gotype.IsBool(last.Type()) && !constant.BoolVal(outcome.Value)
}
