package interp

import (
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/source/gotype"
)

// A check seldom is a condition itself. It leads to a flag, an error, a message or a list of problems, and a condition tests that.
// So each such value has the checks on which it depends, and a text that gets past the condition has passed them.

// maxChecks bounds the checks of one value.
const maxChecks = 16

func (f *frame) addChecks(v ssa.Value, checks []*term.Term) {
	for _, check := range checks {
		isSame := func(other *term.Term) bool { return other.Shape() == check.Shape() }
		if len(f.checks[v]) < maxChecks && check.Size() <= term.MaxRouteSize && !slices.ContainsFunc(f.checks[v], isSame) {
			f.checks[v] = append(f.checks[v], check)
		}
	}
}

func (f *frame) checksOf(v ssa.Value) []*term.Term {
	if len(f.checks) == 0 {
		return nil
	}
	if checks := f.checks[v]; checks != nil {
		return checks
	}
	return f.checks[rootOf(v)]
}

// rootOf is locate for when the path does not matter.
func rootOf(v ssa.Value) ssa.Value {
	switch v := v.(type) {
	case *ssa.FieldAddr:
		return rootOf(v.X)
	case *ssa.IndexAddr:
		return rootOf(v.X)
	case *ssa.UnOp:
		if _, isField := v.X.(*ssa.FieldAddr); isField && gotype.IsReference(v.Type()) {
			return rootOf(v.X)
		}
	}
	return v
}

// traceChecks follows the checks through an instruction that has been evaluated.
func (f *frame) traceChecks(instr ssa.Instruction) {
	switch instr := instr.(type) {
	case *ssa.Index:
		f.readsByte(instr, instr.X, instr.Index)
	case *ssa.IndexAddr:
		f.readsByte(instr, instr.X, instr.Index)
	case *ssa.Next:
		if instr.IsString {
			f.addChecks(instr, []*term.Term{term.NewCheck(f.value(instr.Iter.(*ssa.Range).X), true)})
		}
	case *ssa.Store: // c.problems = append(c.problems, "too odd")
		if isVerdict(instr.Val.Type()) {
			f.addChecks(rootOf(instr.Addr), slices.Concat(f.checksOf(instr.Val), f.controllingChecks(f.block)))
		}
	case *ssa.MapUpdate: // problems["id"] = "too odd"
		if isConst(instr.Value) || isVerdict(instr.Value.Type()) {
			f.addChecks(rootOf(instr.Map), f.controllingChecks(f.block))
		}
	case *ssa.Phi:
		f.tracePhi(instr)
	case *ssa.BinOp, *ssa.UnOp, *ssa.Extract, *ssa.Convert, *ssa.ChangeType, *ssa.Lookup, *ssa.Slice, *ssa.MakeInterface, *ssa.Field:
		f.traceOperands(instr)
	}
}

// readsByte notes s[i]. A constant index is a test of a prefix, unless the text is seen to end there.
func (f *frame) readsByte(v, text, index ssa.Value) {
	if n, isFixed := intOf(index); gotype.IsCharacters(text.Type()) && (!isFixed || endsAt(text, n)) {
		f.addChecks(v, []*term.Term{term.NewCheck(f.value(text), true)})
	}
}

// endsAt reports whether there is a test like len(s) != 1 for s[0].
func endsAt(text ssa.Value, index int64) bool {
	isExact := func(user ssa.Instruction) bool {
		test, ok := user.(*ssa.BinOp)
		return ok && (test.Op == token.EQL || test.Op == token.NEQ) && isInt(test.Y, index+1)
	}
	return text.Referrers() != nil && slices.ContainsFunc(*text.Referrers(), func(user ssa.Instruction) bool {
		length, ok := user.(*ssa.Call)
		return ok && lengthOf(length) == text && slices.ContainsFunc(*length.Referrers(), isExact)
	})
}

// isVerdict reports whether a value of type t may say that something is wrong: a flag, a count, an error or a list of complaints.
func isVerdict(t types.Type) bool {
	if list, ok := t.Underlying().(*types.Slice); ok {
		return gotype.IsString(list.Elem()) || gotype.IsError(list.Elem())
	}
	return gotype.IsError(t) || gotype.IsBasic(t, types.IsBoolean|types.IsInteger)
}

func (f *frame) traceOperands(instr ssa.Instruction) {
	v := instr.(ssa.Value)
	if direct := f.directChecks(v); direct != nil {
		f.addChecks(v, direct)
		return
	}
	if len(f.checks) == 0 || gotype.IsCharacters(v.Type()) {
		return
	}
	for _, operand := range instr.Operands(nil) {
		if *operand != nil {
			f.addChecks(v, f.checksOf(*operand))
		}
	}
}

// directChecks returns the checks that the term of v itself is.
func (f *frame) directChecks(v ssa.Value) []*term.Term {
	t := f.values[v]
	if comparison, ok := v.(*ssa.BinOp); t == nil || ok && comparesNumbers(comparison, t) {
		return nil
	}
	return term.Checks(t)
}

// comparesNumbers reports whether the term of a comparison is like that of c == '/', and not like that of strings.Index(s, "/") < 0.
func comparesNumbers(comparison *ssa.BinOp, t *term.Term) bool {
	if t.Form == term.Not {
		t = t.Args[0]
	}
	return t.Form == term.Equal && !gotype.IsText(comparison.X.Type()) && lengthOf(comparison.X) == nil
}

func (f *frame) tracePhi(phi *ssa.Phi) {
	if t := f.values[phi]; !isVerdict(phi.Type()) && (t == nil || !isFixed(t)) {
		return
	}
	for i, edge := range phi.Edges {
		from := f
		if pred := phi.Block().Preds[i]; f.cfg.isBackEdge(pred, phi.Block()) && f.prev != nil {
			from = f.prev
		}
		f.addChecks(phi, slices.Concat(from.checksOf(edge), from.controllingChecks(phi.Block().Preds[i])))
	}
}

func isConst(v ssa.Value) bool {
	_, ok := v.(*ssa.Const)
	return ok
}

// traceCall gives the checks of a call, and of the verdicts that it is given, to its result or else to what it can write to.
func (f *frame) traceCall(c *call, result *ssa.Call) {
	checks, results := c.Checks, c.Signature.Results()
	if len(c.Results) > 0 {
		checks = append(slices.Clip(checks), term.Checks(c.Results[len(c.Results)-1])...)
	}
	for _, operand := range c.operands {
		if !gotype.IsCharacters(operand.Type()) && (results.Len() == 0 || isVerdict(results.At(results.Len()-1).Type())) {
			checks = append(slices.Clip(checks), f.checksOf(operand)...)
		}
	}
	switch {
	case result == nil, len(checks) == 0:
	case results.Len() > 0:
		f.addChecks(result, checks)
	case len(c.operands) > 0: // v.Check(isName(s), "name")
		f.addChecks(rootOf(c.operands[0]), checks)
	}
}

// summarizeChecks returns the checks of its parameters on which a function's outcome depends. One that sends
// its text, or returns it or several things, has other things to do than to check it.
func (f *frame) summarizeChecks(s *term.Summary) []*term.Term {
	results := f.fn.Signature.Results()
	isMessage := results.Len() == 1 && gotype.IsString(results.At(0).Type()) && isFixed(s.Results[0])
	givesVerdict := results.Len() == 0 || results.Len() <= 2 && isVerdict(results.At(results.Len()-1).Type()) || isMessage
	if len(f.checks) == 0 || !givesVerdict || s.Consumes() {
		return nil
	}
	for _, b := range f.cfg.order {
		f.addChecks(f.fn, f.decisiveChecks(b))
		if ret, ok := b.Instrs[len(b.Instrs)-1].(*ssa.Return); ok && results.Len() > 0 {
			f.addChecks(f.fn, f.checksOf(ret.Results[results.Len()-1]))
		}
	}
	if results.Len() == 0 && len(f.fn.Params) > 0 {
		f.addChecks(f.fn, f.checks[f.fn.Params[0]])
	}
	return slices.DeleteFunc(slices.Clone(f.checks[f.fn]), func(check *term.Term) bool { return !check.Args[0].Has(term.HasParam) })
}

// isFixed reports whether t is one of some constants.
func isFixed(t *term.Term) bool {
	return !slices.ContainsFunc(t.Options(), func(option *term.Term) bool { return !option.Unguarded().IsConstant() })
}
