package interp

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/source/gotype"
)

// step evaluates one instruction. Whatever takes text and is not followed must record a use.
func (f *frame) step(instr ssa.Instruction) {
	switch instr := instr.(type) {
	case *ssa.Defer:
		f.deferred = append(f.deferred, instr)
		f.call(instr, false)
	case *ssa.RunDefers:
		for _, deferred := range slices.Backward(f.deferred) {
			if deferred.Block().Dominates(f.block) {
				f.call(deferred, true)
			}
		}
	case ssa.CallInstruction:
		f.call(instr, true)
	case *ssa.Store:
		f.store(instr)
	case *ssa.MapUpdate:
		f.updateMap(instr)
	case *ssa.Return:
		f.exit(instr)
	case *ssa.Send:
		f.send(instr.Chan, instr.X)
	case *ssa.Panic:
		f.use(term.Show, f.value(instr.X))
	case *ssa.Select:
		f.choose(instr)
	case ssa.Value:
		if t := f.compute(instr); t != nil {
			f.values[instr] = f.bounded(t)
		}
	}
}

// compute returns the term of an instruction, or nil if it has none of its own.
func (f *frame) compute(v ssa.Value) *term.Term {
	switch v := v.(type) {
	case *ssa.Alloc:
		return zero(gotype.Deref(v.Type()))
	case *ssa.MakeMap, *ssa.MakeChan:
		return term.Zero
	case *ssa.MakeSlice:
		if isInt(v.Len, 0) {
			return term.Zero
		}
		return term.NewMany(term.Nothing)
	case *ssa.Phi:
		if gotype.IsTracked(v.Type()) {
			return f.phi(v)
		}
	case *ssa.UnOp:
		return f.unary(v)
	case *ssa.BinOp:
		return f.binary(v)
	case *ssa.Field:
		a := f.fieldAccess(v.X.Type(), v.Field, v.Pos())
		return term.Get(f.value(v.X), a.name, f.fallback(a.field))
	case *ssa.Index:
		return f.element(v, v.X, f.indexAccess(v.Index).name)
	case *ssa.Lookup:
		return f.lookup(v)
	case *ssa.Next:
		f.next(v)
	case *ssa.Slice:
		return f.slice(v)
	case *ssa.Extract:
		if tuple := f.tuples[v.Tuple]; v.Index < len(tuple) {
			return tuple[v.Index]
		}
	case *ssa.Convert:
		return f.convert(v, v.X)
	case *ssa.MultiConvert:
		return f.convert(v, v.X)
	case *ssa.ChangeType:
		return f.convert(v, v.X)
	case *ssa.ChangeInterface:
		return f.value(v.X)
	case *ssa.SliceToArrayPointer:
		return f.value(v.X)
	case *ssa.MakeInterface:
		if gotype.IsError(v.Type()) {
			f.use(f.errorUse(v.X.Type()), f.value(v.X))
			return nil
		}
		return f.box(v)
	case *ssa.TypeAssert:
		return f.assert(v)
	}
	return nil
}

// errorUse returns what becomes of the text in an error. The fields of this package's own are followed,
// and those of another's may be read by any code, such as a handler that redirects to one.
func (f *frame) errorUse(t types.Type) term.UseKind {
	if name := gotype.NameOf(t); name != nil && name.Pkg() != f.in.pkg.Pkg && !f.in.apis.IsStandard(name) {
		return term.Leave
	}
	return term.Show
}

func (f *frame) convert(v, from ssa.Value) *term.Term {
	t := f.value(from)
	if gotype.IsBasic(from.Type(), types.IsInteger) && gotype.IsString(v.Type()) {
		return term.NewEdit(term.Char, t, term.Zero)
	}
	// Have: string(out[:n]), whose bytes were set one by one
	if gotype.IsString(v.Type()) && gotype.IsReference(from.Type()) && (t.IsContainer() || t.Op.Cuts() && t.Args[0].IsContainer()) {
		f.use(term.Inspect, t)
		return term.NewRebuilt(f.unknown(v, ""))
	}
	if gotype.Is(v.Type(), "html/template", "URL") {
		f.use(term.Leave, t)
		return term.NewEdit(term.Trusted, t, term.Zero)
	}
	if key := f.fields.typeKey(v.Type()); key != "" {
		f.record(term.Use{Kind: term.Store, Key: key, Text: t})
	}
	return t
}

func (f *frame) assert(v *ssa.TypeAssert) *term.Term {
	t := f.value(v.X)
	if !types.IsInterface(v.AssertedType) {
		t = term.Unbox(t)
	}
	if v.CommaOk {
		f.tuples[v] = []*term.Term{t, f.unknown(v, "")}
		if gotype.IsString(v.AssertedType) {
			f.tuples[v][1] = term.NewTest(term.IsType, f.value(v.X), term.NewConst(v.AssertedType.String()))
		}
		return nil
	}
	return t
}

func (f *frame) exit(ret *ssa.Return) {
	e := exit{block: f.block}
	for _, result := range ret.Results {
		t := f.value(result)
		if t.Form != term.Never && !t.IsConstant() && !gotype.IsTracked(result.Type()) {
			t = term.Anything
		}
		e.results = append(e.results, t)
	}
	if n := len(ret.Results); n > 1 {
		e.failed = isFailure(e.results[n-1], ret.Results[n-1].Type())
	}
	f.exits = append(f.exits, e)
}

// isFailure reports whether the last of several results is that of return "", err or of return "", false.
func isFailure(last *term.Term, t types.Type) bool {
	if gotype.IsError(t) {
		return last.Form != term.Never && !last.IsZero()
	}
	return gotype.IsBool(t) && last.IsZero()
}
