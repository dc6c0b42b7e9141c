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
		return term.Passes(term.NewNot(t))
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

// passedOnReturn returns the checks of its parameters that a function panics on, such as mustBeDigits(s).
func (f *frame) passedOnReturn() (checks []*term.Term) {
	panics := func(b *ssa.BasicBlock) bool {
		_, is := b.Instrs[len(b.Instrs)-1].(*ssa.Panic)
		return is
	}
	if len(f.exits) == 0 || !slices.ContainsFunc(f.cfg.order, panics) {
		return nil
	}
	for _, check := range f.checksIn(f.exits[0].block) {
		isSame := func(other *term.Term) bool { return other.Shape() == check.Shape() }
		isSkipped := func(e exit) bool { return !slices.ContainsFunc(f.checksIn(e.block), isSame) }
		if check.Args[0].Has(term.HasParam) && check.Size() <= term.MaxRouteSize && !slices.ContainsFunc(f.exits, isSkipped) {
			checks = append(checks, check)
		}
	}
	return checks
}

// checksIn returns those that text has passed by the end of a block, or so far in the current one.
func (f *frame) checksIn(b *ssa.BasicBlock) []*term.Term {
	if premises := f.premises[b.Index]; premises != nil {
		return premises.checks
	}
	return nil
}

// noteMiddleware records the values of a request that have been checked when it is given to a handler that is not known here.
//
//	if !isID(r.FormValue("id")) { return }
//	next.ServeHTTP(w, r)
func (f *frame) noteMiddleware(c *call) {
	isNext := c.Callee == nil || c.Callee.Name() == "ServeHTTP"
	if !isNext || !gotype.Any(c.Signature.Params(), gotype.IsRequest) {
		return
	}
	for _, check := range f.checksIn(f.block) {
		term.Unbound(check.Args[0]).Walk(func(t *term.Term) bool {
			if t.Origin == term.Requested && t.Key != "" {
				f.collector.result.MiddlewareKeys[t.Key] = true
			}
			return true
		})
	}
}
