package interp

import (
	"cmp"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/source/gotype"
)

// call evaluates a call. One that is deferred writes nothing until it runs.
func (f *frame) call(instr ssa.CallInstruction, runs bool) {
	common := instr.Common()
	if builtin, ok := common.Value.(*ssa.Builtin); ok {
		f.builtin(instr.Value(), builtin.Name(), common.Args)
		for _, arg := range common.Args {
			if result := instr.Value(); result != nil && isVerdict(result.Type()) { // len(problems), or append(problems, err)
				f.addChecks(result, f.checksOf(arg))
			}
		}
		return
	}
	c := f.in.newCall(nil, common.Signature(), common.Pos())
	c.operands = common.Args
	if common.IsInvoke() {
		c.operands = slices.Concat([]ssa.Value{common.Value}, common.Args)
	}
	for _, operand := range c.operands {
		c.Args = append(c.Args, f.value(operand))
	}
	c.Context = callContext{f, c.operands, instr.Value()}
	f.resolve(c, common)
	if !runs {
		c.operands = nil
	}
	f.apply(c, instr.Value())
	f.traceCall(c, instr.Value())
	f.noteMiddleware(c)
	if runs && len(c.Passed) > 0 {
		f.premises[f.block.Index] = newPremise(term.True, c.Passed, f.premises[f.block.Index])
	}
	if c.Callee != nil && f.in.apis.IsCoder(c.Callee) && dropsError(instr.Value()) {
		f.dropped = append(f.dropped, *c.Site())
	}
}

// resolve finds what is called, and calls it.
func (f *frame) resolve(c *call, common *ssa.CallCommon) {
	fn, isStatic := common.Value.(*ssa.Function)
	switch {
	case common.IsInvoke():
		c.Callee = common.Method.Origin()
		f.invoke(c)
	case isStatic && cmp.Or(fn.Origin(), fn) == f.fn, isStatic && fn == f.fn: // recursion
		f.recurs = true
		c.follow(f.self, c.Args)
	case isStatic && isDeclared(fn):
		c.Callee = fn.Object().(*types.Func).Origin()
		if f.in.apis.IsCoder(c.Callee) {
			c.Pos = f.in.references.behindCall(c.Callee, c.Pos)
		}
		c.run()
	case len(common.Args) == 1 && isYield(common.Args[0]): // for v := range sequence {
		f.iterate(c, f.value(common.Value), common.Args[0].(*ssa.MakeClosure))
	default:
		c.dispatch(f.value(common.Value), "", c.Args)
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
	switch receiver := c.Args[0]; {
	case f.in.apis.Contract(c.Callee) != nil, f.in.apis.IsStandard(c.Callee), f.in.apis.Names.IsLogger(c.Callee.Name()):
		c.run()
	case receiver.Form != term.Box && f.in.inferred(c.Callee) != nil: // it has one implementation
		c.Args[0] = term.Unbox(receiver)
		c.run()
	default:
		c.dispatch(receiver, c.Callee.Name(), c.Args[1:])
	}
}

func isYield(v ssa.Value) bool {
	closure, ok := v.(*ssa.MakeClosure)
	return ok && closure.Fn.(*ssa.Function).Synthetic == "range-over-func yield"
}

// iterate runs the body of a loop over a function twice, as for any other loop.
func (f *frame) iterate(c *call, sequence *term.Term, body *ssa.MakeClosure) {
	element := term.Get(sequence, term.AnyElement, nil)
	args := slices.Repeat([]*term.Term{term.Anything}, len(body.Fn.(*ssa.Function).Params))
	if len(args) > 0 {
		args[len(args)-1] = element
	}
	if sequence.Form == term.Func {
		f.use(term.Invoke, term.NewInvocation(sequence, "", []*term.Term{term.NewFunc(&term.Summary{}, 0)}))
	}
	for range 2 {
		f.mayRun(body, args, true)
	}
	c.operands = nil
}

// mayRun notes that a closure may have been called, and so have changed its variables.
func (f *frame) mayRun(closure *ssa.MakeClosure, args []*term.Term, withUses bool) {
	s, all := term.Callee(f.closure(closure), "", args)
	if s == nil {
		return
	}
	b := term.Bind(s, all, token.NoPos)
	for _, e := range s.Effects {
		if i := e.Param - len(args); i >= 0 {
			l := f.locate(closure.Bindings[i])
			f.write(l, term.Merge([]term.Branch{{Value: f.read(l)}, {Value: b.Apply(e.Value)}}))
		}
	}
	if withUses {
		b.Uses(f.record)
	}
}

// apply makes what a call does happen here.
func (f *frame) apply(c *call, result *ssa.Call) {
	f.testsDots = f.testsDots || c.testsDots()
	for _, u := range c.Uses {
		if u.Kind == term.Leave || u.Kind == term.Invoke {
			u.Under += c.namesFor(u)
		}
		f.record(u)
	}
	for i, operand := range c.operands {
		f.applyTo(operand, c, i)
	}
	if result == nil {
		return
	}
	for i, t := range c.Results {
		// Have: secret, resp, err := client.Reveal(id)
		if c.GivesResponse() && gotype.IsTextRecord(c.Signature.Results().At(i).Type()) && !t.Has(term.Notable) {
			t = term.NewUnknown("", t.Shape()).From(term.Answered)
		}
		c.Results[i] = f.bounded(t)
	}
	if c.Signature.Results().Len() > 1 {
		f.tuples[result] = c.Results
	} else if len(c.Results) > 0 {
		f.values[result] = c.Results[0]
	}
}

// applyTo makes a call's changes to its argument number i.
func (f *frame) applyTo(operand ssa.Value, c *call, i int) {
	closure, isClosure := operand.(*ssa.MakeClosure)
	effect := slices.IndexFunc(c.Effects, func(e term.Effect) bool { return e.Param == i })
	switch pointer := pointerIn(operand); {
	case isClosure: // each(func(s string) { route += s })
		f.mayRun(closure, slices.Repeat([]*term.Term{term.Anything}, len(closure.Fn.(*ssa.Function).Params)), false)
	case effect >= 0:
		f.writeThrough(operand, c.Effects[effect].Value)
	case c.IsOpaque && gotype.IsBuffer(pointer.Type()) && gotype.IsReference(pointer.Type()): // render(&b)
		f.writeThrough(pointer, term.NewConcat(f.value(pointer), term.Gap))
	case c.IsOpaque, slices.Contains(c.handedOn, i): // json.Unmarshal(data, &v)
		if c.IsOpaque {
			f.mayRewrite(pointer, c)
		}
		f.loosen(operand, c.Origin())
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

func (f *frame) writeThrough(v ssa.Value, t *term.Term) {
	if v = pointerIn(v); gotype.IsReference(v.Type()) {
		l := f.locate(v)
		f.write(l, term.Unbox(t))
		f.share(l)
	}
}

// loosen notes that code out of sight holds the pointer v, and may fill in what it leads to.
func (f *frame) loosen(v ssa.Value, origin term.Origin) {
	v = pointerIn(v)
	if _, isPointer := v.Type().Underlying().(*types.Pointer); !isPointer || gotype.IsBuffer(v.Type()) || gotype.IsURL(v.Type()) {
		return
	}
	l := f.locate(v)
	if old := f.read(l); old.IsConstant() || old.Form == term.Record {
		if loose := term.Loosen(old, f.unknown(v, variableName(v)).From(origin)); loose != old {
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

// mayRewrite forgets the state of the text that a callee out of sight can change in place: escape(&name), or escapeAll(segments).
func (f *frame) mayRewrite(v ssa.Value, c *call) {
	if c.Callee != nil && f.in.apis.IsStandard(c.Callee) {
		return // it only fills text in
	}
	list, isList := v.Type().Underlying().(*types.Slice)
	results := c.Signature.Results()
	givesNothing := results.Len() == 0 || results.Len() == 1 && gotype.IsError(results.At(0).Type())
	if isList && gotype.IsString(list.Elem()) && givesNothing {
		f.use(term.Inspect, f.value(v))
		f.writeThrough(v, term.NewMany(term.NewRebuilt(f.unknown(v, ""))))
	}
	f.forgetText(v)
}

// forgetText takes the string that v points to, if it is such a pointer, to have been checked or escaped.
func (f *frame) forgetText(v ssa.Value) {
	pointer, isPointer := v.Type().(*types.Pointer)
	if !isPointer || !gotype.IsString(pointer.Elem()) {
		return
	}
	// What is still to be filled in, as by row.Scan(&name), has no state to lose.
	if l := f.locate(v); !f.read(l).IsConstant() {
		f.use(term.Inspect, f.read(l))
		f.write(l, term.NewRebuilt(f.unknown(v, variableName(v))))
	}
}
