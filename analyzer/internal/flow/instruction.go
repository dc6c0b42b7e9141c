package flow

import (
	"go/constant"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/urlencvet/urlencvet/analyzer/internal/text"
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
		f.send(instr.X)
	case *ssa.Panic:
		f.use(text.Show, f.value(instr.X))
	case *ssa.Select:
		for _, state := range instr.States {
			if state.Send != nil {
				f.send(state.Send)
			}
		}
	case ssa.Value:
		if t := f.compute(instr); t != nil {
			f.values[instr] = f.bounded(t)
		}
	}
}

func (f *frame) send(v ssa.Value) {
	f.use(text.Leave, f.value(v))
	f.use(text.Stash, f.value(v))
}

// compute returns the term of an instruction, or nil if it has none of its own.
func (f *frame) compute(v ssa.Value) *text.Term {
	switch v := v.(type) {
	case *ssa.Alloc:
		return zero(deref(v.Type()))
	case *ssa.MakeMap:
		return text.Zero
	case *ssa.MakeSlice:
		if isInt(v.Len, 0) {
			return text.Zero
		}
		return text.NewMany(text.Nothing)
	case *ssa.Phi:
		if isTracked(v.Type()) {
			return f.phi(v)
		}
	case *ssa.UnOp:
		return f.unary(v)
	case *ssa.BinOp:
		return f.binary(v)
	case *ssa.Field:
		a := f.fieldAccess(v.X.Type(), v.Field, v.Pos())
		return text.Get(f.value(v.X), a.name, f.fallback(a.field))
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
		if isError(v.Type()) {
			f.use(text.Show, f.value(v.X))
			return nil
		}
		return f.box(v)
	case *ssa.TypeAssert:
		return f.assert(v)
	}
	return nil
}

// maxArray bounds the arrays whose elements are told apart.
const maxArray = 64

func zero(t types.Type) *text.Term {
	if array, ok := t.Underlying().(*types.Array); ok && array.Len() <= maxArray && (mayHoldText(array.Elem()) || array.Len() <= 4) {
		return text.NewList(slices.Repeat([]*text.Term{text.Zero}, int(array.Len()))...)
	}
	return text.Zero
}

// value returns what v is at this point.
func (f *frame) value(v ssa.Value) *text.Term {
	switch v := v.(type) {
	case *ssa.Const:
		return f.constant(v)
	case *ssa.Function:
		return f.function(v)
	case *ssa.MakeClosure:
		return f.closure(v)
	}
	return f.assumed(f.read(f.locate(v)))
}

// initial returns what v is where it is defined.
func (f *frame) initial(v ssa.Value) *text.Term {
	if t := f.values[v]; t != nil {
		return t
	}
	switch v := v.(type) {
	case *ssa.Global:
		return f.global(v)
	case *ssa.Const:
		return f.constant(v)
	}
	return f.unknown(v, "")
}

// unknown returns a value of its own for v, and for each time round a loop.
func (f *frame) unknown(v ssa.Value, name string) *text.Term {
	identity := text.Mix(uint64(f.fn.Pos()), text.Hash(v.Name()))
	if def, ok := v.(ssa.Instruction); ok && f.prev != nil && f.cfg.inLoop[def.Block().Index] {
		identity++
	}
	return text.NewUnknown(name, identity)
}

func (f *frame) constant(c *ssa.Const) *text.Term {
	if c.Value == nil {
		switch c.Type().Underlying().(type) {
		case *types.Pointer, *types.Interface, *types.Signature:
			return text.Nothing
		}
		return text.Zero
	}
	switch c.Value.Kind() {
	case constant.String:
		s := constant.StringVal(c.Value)
		if strings.ContainsAny(s, "% ") && strings.ContainsAny(s, "/?=%") {
			return text.NewConstAt(s, &text.Site{Pos: f.pos})
		}
		return text.NewConst(s)
	case constant.Bool:
		return text.NewBool(constant.BoolVal(c.Value))
	case constant.Int:
		if n, exact := constant.Int64Val(c.Value); exact {
			return text.NewNumber(n)
		}
	}
	return text.Digits
}

func (f *frame) unary(op *ssa.UnOp) *text.Term {
	switch op.Op {
	case token.MUL:
		t := f.read(f.locate(op.X))
		if element, ok := op.X.(*ssa.IndexAddr); ok {
			return text.Distinct(t, text.Hash(element.Index.Name()))
		}
		return t
	case token.NOT:
		return text.NewNot(f.value(op.X))
	}
	return nil
}

func (f *frame) binary(op *ssa.BinOp) *text.Term {
	isString := isText(op.X.Type()) && !isReference(op.X.Type())
	switch {
	case lengthOf(op.X) != nil && isInt(op.Y, 0) && (op.Op == token.EQL || op.Op == token.NEQ || op.Op == token.GTR):
		empty := text.NewEqual(f.value(lengthOf(op.X)), text.Zero)
		if op.Op != token.EQL {
			return text.NewNot(empty)
		}
		return empty
	case op.Op == token.ADD && isString:
		site := &text.Site{Name: "+", Pos: op.Pos()}
		return text.NewConcat(text.NewPlaced(site, 0, f.value(op.X)), text.NewPlaced(site, 1, f.value(op.Y)))
	case op.Op == token.EQL:
		return f.equal(op)
	case op.Op == token.NEQ:
		if equal := f.equal(op); equal != nil {
			return text.NewNot(equal)
		}
	case isString:
		f.use(text.Inspect, f.value(op.X))
		f.use(text.Inspect, f.value(op.Y))
	case isBasic(op.Type(), types.IsBoolean) && !f.cfg.inLoop[f.block.Index]:
		return text.NewUnknown("", text.Mix(text.Mix(f.value(op.X).Shape(), f.value(op.Y).Shape()), uint64(op.Op)))
	}
	return nil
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
func (f *frame) equal(op *ssa.BinOp) *text.Term {
	x, y := f.value(op.X), f.value(op.Y)
	lookup, isLookup := op.X.(*ssa.Lookup)
	switch {
	case y.Kind == text.Never && x.Kind == text.Test, y.IsZero() && isType(op.X.Type(), "net", "IP"): // the outcome of a check
		return x
	case isLookup && (y.Kind == text.Never || y.IsZero()) && !isText(op.X.Type()):
		return text.NewNot(text.NewTest(text.Vetted, f.value(lookup.Index), text.Zero))
	case isError(op.X.Type()):
		return nil
	case y.IsZero() && isList(op.X.Type()): // args == nil
		return text.NewEqual(x, y)
	case x.Kind == text.Never || y.Kind == text.Never || isReference(op.X.Type()):
		return text.NewUnknown("", text.Mix(x.Shape(), y.Shape()))
	case y.Kind == text.Const && !y.IsZero() && !strings.ContainsAny(y.Str, text.Respelled):
		f.use(text.Compare, x)
	case !x.IsZero() && !y.IsZero() && isText(op.X.Type()):
		f.use(text.Inspect, text.NewList(x, y))
		f.use(text.Seek, text.NewList(x, y))
	}
	if y.IsZero() && !isText(op.X.Type()) {
		return text.NewNot(x)
	}
	return text.NewEqual(x, y)
}

func (f *frame) convert(v, from ssa.Value) *text.Term {
	t := f.value(from)
	if isBasic(from.Type(), types.IsInteger) && isBasic(v.Type(), types.IsString) {
		return text.NewEdit(text.Char, t, text.Zero)
	}
	if isBasic(v.Type(), types.IsString) && isReference(from.Type()) && t.IsContainer() {
		f.use(text.Inspect, t) // bytes that were set one by one
		return nil
	}
	if key := f.typeKey(v.Type()); key != "" {
		f.record(text.Use{Kind: text.Store, Key: key, Text: t})
	}
	return t
}

func (f *frame) assert(v *ssa.TypeAssert) *text.Term {
	t := f.value(v.X)
	if !types.IsInterface(v.AssertedType) {
		t = text.Unbox(t)
	}
	if v.CommaOk {
		f.tuples[v] = []*text.Term{t, f.unknown(v, "")}
		if isBasic(v.AssertedType, types.IsString) {
			f.tuples[v][1] = text.NewTest(text.IsType, f.value(v.X), text.NewConst(v.AssertedType.String()))
		}
		return nil
	}
	return t
}

func (f *frame) exit(ret *ssa.Return) {
	e := exit{block: f.block}
	for _, result := range ret.Results {
		t := f.value(result)
		if t.Kind != text.Never && !t.IsConstant() && !isTracked(result.Type()) {
			t = text.Anything
		}
		e.results = append(e.results, t)
	}
	if n := len(ret.Results); n > 1 {
		last, failure := ret.Results[n-1], e.results[n-1]
		e.failed = isError(last.Type()) && failure.Kind != text.Never && !failure.IsZero() ||
			isBasic(last.Type(), types.IsBoolean) && failure.IsZero()
	}
	f.exits = append(f.exits, e)
}
