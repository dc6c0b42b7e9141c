package flow

import (
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/urlencvet/urlencvet/analyzer/internal/text"
)

// call evaluates a call. One that is deferred writes nothing until it runs.
func (f *frame) call(instr ssa.CallInstruction, runs bool) {
	common := instr.Common()
	if builtin, ok := common.Value.(*ssa.Builtin); ok {
		f.builtin(instr.Value(), builtin.Name(), common.Args)
		return
	}
	c := &call{program: f.program, signature: common.Signature(), pos: common.Pos(), operands: common.Args, result: instr.Value(), caller: f}
	if common.IsInvoke() {
		c.operands = slices.Concat([]ssa.Value{common.Value}, common.Args)
	}
	for _, operand := range c.operands {
		c.args = append(c.args, f.value(operand))
	}
	f.resolve(c, common)
	if !runs {
		c.operands = nil
	}
	f.apply(c, instr.Value())
	if c.callee != nil && f.clueOf(c.callee)&clueEscaper != 0 && dropsError(instr.Value()) {
		f.dropped = append(f.dropped, *c.site())
	}
}

// resolve finds what is called, and calls it.
func (f *frame) resolve(c *call, common *ssa.CallCommon) {
	fn, isStatic := common.Value.(*ssa.Function)
	switch {
	case common.IsInvoke():
		c.callee = common.Method.Origin()
		f.invoke(c)
	case isStatic && (fn == f.fn || fn.Origin() == f.fn):
		f.recurs = true
		c.follow(f.self, c.args)
	case isStatic && isDeclared(fn):
		c.callee = fn.Object().(*types.Func).Origin()
		if f.clueOf(c.callee)&clueEscaper != 0 {
			c.pos = f.escaperAt(c.callee, c.pos)
		}
		c.run()
	case len(common.Args) == 1 && isYield(common.Args[0]):
		f.iterate(c, f.value(common.Value), common.Args[0].(*ssa.MakeClosure))
	default:
		c.dispatch(f.value(common.Value), "", c.args)
		if closure, ok := common.Value.(*ssa.MakeClosure); ok {
			c.operands = slices.Concat(c.operands, closure.Bindings)
		}
	}
}

// isDeclared reports whether fn takes the parameters of its declaration, which a method expression does not.
func isDeclared(fn *ssa.Function) bool {
	obj, ok := fn.Object().(*types.Func)
	return ok && (obj.Signature().Recv() == nil) == (fn.Signature.Recv() == nil)
}

func (f *frame) invoke(c *call) {
	switch receiver := c.args[0]; {
	case f.contractOf(c.callee) != nil, f.isStandard(c.callee), isLogger(c.callee.Name()):
		c.run()
	case receiver.Kind != text.Box && f.inferred(c.callee) != nil:
		c.args[0] = text.Unbox(receiver)
		c.run()
	default:
		c.dispatch(receiver, c.callee.Name(), c.args[1:])
	}
}

func isYield(v ssa.Value) bool {
	closure, ok := v.(*ssa.MakeClosure)
	return ok && closure.Fn.(*ssa.Function).Synthetic == "range-over-func yield"
}

// iterate runs the body of a loop over a function twice, as for any other loop.
func (f *frame) iterate(c *call, sequence *text.Term, body *ssa.MakeClosure) {
	element := text.Get(sequence, text.AnyElement, nil)
	args := slices.Repeat([]*text.Term{text.Anything}, len(body.Fn.(*ssa.Function).Params))
	if len(args) > 0 {
		args[len(args)-1] = element
	}
	if sequence.Kind == text.Func {
		f.use(text.Invoke, text.NewInvocation(sequence, "", []*text.Term{text.NewFunc(&text.Summary{}, 0)}))
	}
	for range 2 {
		f.mayRun(body, args, true)
	}
	c.operands = nil
}

// mayRun notes that a closure may have been called, and so have changed its variables.
func (f *frame) mayRun(closure *ssa.MakeClosure, args []*text.Term, withUses bool) {
	s, all := text.Callee(f.closure(closure), "", args)
	if s == nil {
		return
	}
	b := text.Bind(s, all, token.NoPos)
	for _, e := range s.Effects {
		if i := e.Param - len(args); i >= 0 {
			l := f.locate(closure.Bindings[i])
			f.write(l, text.Merge([]text.Branch{{Value: f.read(l)}, {Value: b.Apply(e.Value)}}))
		}
	}
	if withUses {
		b.Uses(f.record)
	}
}

// apply makes what a call does happen here.
func (f *frame) apply(c *call, result *ssa.Call) {
	for _, u := range c.Uses {
		f.record(u)
	}
	for i, operand := range c.operands {
		if closure, ok := operand.(*ssa.MakeClosure); ok {
			f.mayRun(closure, slices.Repeat([]*text.Term{text.Anything}, len(closure.Fn.(*ssa.Function).Params)), false)
		} else if at := slices.IndexFunc(c.Effects, func(e text.Effect) bool { return e.Param == i }); at >= 0 {
			f.writeThrough(operand, c.Effects[at].Value)
		} else if buffer := pointerIn(operand); c.opaque && isBuffer(buffer.Type()) && isReference(buffer.Type()) {
			f.writeThrough(buffer, text.NewConcat(f.value(buffer), text.Gap))
		} else if c.opaque || slices.Contains(c.handedOn, i) {
			f.loosen(operand)
		}
	}
	if result == nil {
		return
	}
	for i, t := range c.Results {
		c.Results[i] = f.bounded(t)
	}
	if c.signature.Results().Len() > 1 {
		f.tuples[result] = c.Results
	} else if len(c.Results) > 0 {
		f.values[result] = c.Results[0]
	}
}

// pointerIn returns the value that an interface was made from.
func pointerIn(v ssa.Value) ssa.Value {
	switch v := v.(type) {
	case *ssa.MakeInterface:
		return v.X
	case *ssa.ChangeInterface:
		return pointerIn(v.X)
	}
	return v
}

func (f *frame) writeThrough(v ssa.Value, t *text.Term) {
	if v = pointerIn(v); isReference(v.Type()) {
		l := f.locate(v)
		f.write(l, text.Unbox(t))
		f.share(l)
	}
}

// loosen notes that code out of sight holds the pointer v, and may fill in what it leads to.
func (f *frame) loosen(v ssa.Value) {
	v = pointerIn(v)
	if _, isPointer := v.Type().Underlying().(*types.Pointer); !isPointer || isBuffer(v.Type()) || isType(v.Type(), "net/url", "URL") {
		return
	}
	l := f.locate(v)
	if old := f.read(l); old.IsConstant() || old.Kind == text.Record {
		if loose := text.Loosen(old, f.unknown(v, variableName(v))); loose != old {
			f.write(l, loose)
		}
	}
}

func variableName(v ssa.Value) string {
	if variable, ok := v.(*ssa.Alloc); ok {
		return variable.Comment
	}
	return ""
}

// dropsError reports whether the second result of a call is never read.
func dropsError(result *ssa.Call) bool {
	if result == nil || result.Call.Signature().Results().Len() != 2 {
		return false
	}
	isRead := func(index int) bool {
		return slices.ContainsFunc(*result.Referrers(), func(instr ssa.Instruction) bool {
			extract, ok := instr.(*ssa.Extract)
			return ok && extract.Index == index && len(*extract.Referrers()) > 0
		})
	}
	return isRead(0) && !isRead(1)
}
