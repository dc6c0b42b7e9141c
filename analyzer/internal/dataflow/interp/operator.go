package interp

import (
	"go/token"
	"go/types"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/source/gotype"
	"github.com/urlencvet/urlencvet/analyzer/internal/source/symbol"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
)

func (f *frame) unary(op *ssa.UnOp) *term.Term {
	switch op.Op {
	case token.MUL:
		t := f.read(f.locate(op.X))
		if element, ok := op.X.(*ssa.IndexAddr); ok {
			return term.Distinct(t, term.Hash(element.Index.Name()))
		}
		return t
	case token.ARROW:
		return f.receive(op)
	case token.NOT:
		return term.NewNot(f.value(op.X))
	}
	return nil
}

var plus = symbol.Phrase("+")

func (f *frame) binary(op *ssa.BinOp) *term.Term {
	isString := gotype.IsText(op.X.Type()) && !gotype.IsReference(op.X.Type())
	switch {
	case isSearch(op.X, f.values[op.X]): // strings.Index(s, " ") >= 0
		return found(op, f.values[op.X])
	case testsLength(op, token.EQL): // len(s) == 0
		return term.NewEqual(f.value(lengthOf(op.X)), term.Zero)
	case testsLength(op, token.NEQ), testsLength(op, token.GTR): // len(s) > 0
		return term.NewNot(term.NewEqual(f.value(lengthOf(op.X)), term.Zero))
	case op.Op == token.ADD && isString:
		site := &term.Site{Symbol: plus, Pos: op.Pos()}
		return term.NewConcat(term.NewPlaced(site, 0, f.value(op.X)), term.NewPlaced(site, 1, f.value(op.Y)))
	case op.Op == token.EQL:
		return f.equal(op)
	case op.Op == token.NEQ:
		if equal := f.equal(op); equal != nil {
			return term.NewNot(equal)
		}
	case isString: // a < b
		f.use(term.Inspect, f.value(op.X))
		f.use(term.Inspect, f.value(op.Y))
	case gotype.IsBool(op.Type()) && !f.cfg.inLoop[f.block.Index]: // n > 0, which is the same condition wherever it is written again
		return term.NewUnknown("", term.Mix(term.Mix(f.value(op.X).Shape(), f.value(op.Y).Shape()), uint64(op.Op)))
	}
	return nil
}

// isSearch reports whether v is an index, whose term says whether anything was found.
func isSearch(v ssa.Value, t *term.Term) bool {
	return t != nil && t.Form == term.Test && gotype.IsBasic(v.Type(), types.IsInteger)
}

// found returns the term of a comparison that asks whether a search succeeded, or else nil.
func found(op *ssa.BinOp, search *term.Term) *term.Term {
	switch {
	case isInt(op.Y, -1) && (op.Op == token.NEQ || op.Op == token.GTR), isInt(op.Y, 0) && (op.Op == token.GEQ || op.Op == token.GTR):
		return search
	case isInt(op.Y, -1) && op.Op == token.EQL, isInt(op.Y, 0) && (op.Op == token.LSS || op.Op == token.LEQ):
		return term.NewNot(search)
	}
	return nil
}

// testsLength reports whether op compares a length with zero in that way.
func testsLength(op *ssa.BinOp, how token.Token) bool {
	return op.Op == how && lengthOf(op.X) != nil && isInt(op.Y, 0)
}

// lengthOf returns the value whose length v is, or nil.
func lengthOf(v ssa.Value) ssa.Value {
	if call, ok := v.(*ssa.Call); ok {
		if builtin, ok := call.Call.Value.(*ssa.Builtin); ok && builtin.Name() == "len" {
			return call.Call.Args[0]
		}
	}
	return nil
}

// equal returns whether the operands of op are the same, or nil if that tells nothing of text.
func (f *frame) equal(op *ssa.BinOp) *term.Term {
	x, y, t := f.value(op.X), f.value(op.Y), op.X.Type()
	lookup, isLookup := op.X.(*ssa.Lookup)
	switch isNil := y.Form == term.Never; {
	case isNil && x.Form == term.Test: // validate(s) == nil
		return x
	case y.IsZero() && gotype.Is(t, "net", "IP"): // net.ParseIP(s) == nil
		return x
	case isLookup && (isNil || y.IsZero()): // orders[s] == nil
		return term.NewNot(term.NewTest(term.Checked, f.value(lookup.Index), term.Zero))
	case gotype.IsError(t):
		return nil
	case y.IsZero() && gotype.IsList(t): // args == nil
		return term.NewEqual(x, y)
	case isNil || x.Form == term.Never || gotype.IsReference(t): // p == nil
		return term.NewUnknown("", term.Mix(x.Shape(), y.Shape()))
	case y.IsZero() && !gotype.IsText(t): // n == 0
		return term.NewNot(x)
	}
	f.compare(x, y, t)
	return term.NewEqual(x, y)
}

// compare records what a test for equality needs of its operands.
func (f *frame) compare(x, y *term.Term, t types.Type) {
	// Have: segment == "..", or path.Clean(route) != route
	f.testsDots = f.testsDots || isDots(x) || isDots(y) || isTrimOf(x, y) || isTrimOf(y, x)
	switch {
	case y.IsZero(): // s == ""
	case y.Form == term.Const && !strings.ContainsAny(y.Str, place.Respelled): // s == "latest"
		f.use(term.Compare, x)
	case !x.IsZero() && gotype.IsText(t):
		f.use(term.Inspect, term.NewList(x, y))
		f.use(term.Seek, term.NewList(x, y))
	}
}
