package interp

import (
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/model"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/source/gotype"
)

// A call is an model.Call that may also go by the source of its callee.
type call struct {
	model.Call
	in       *interpreter
	operands []ssa.Value // the arguments, where there is a call instruction
	handedOn []int       // the arguments that a summarised callee gives to code out of sight
}

func (in *interpreter) newCall(callee *types.Func, signature *types.Signature, pos token.Pos) *call {
	return &call{Call: model.Call{Callee: callee, Signature: signature, Pos: pos, Registry: in.apis}, in: in}
}

// run calls a named function: by its contract, its model or its summary.
func (c *call) run() {
	if c.RunKnown() {
		return
	}
	if s := c.in.inferred(c.Callee); s != nil {
		c.follow(s, c.givenArguments(s))
	} else {
		c.RunOpaque()
		c.markUnbuilt()
		c.MarkCheck()
	}
	c.MarkDecisive()
}

// givenArguments returns the arguments, with the texts among them marked as operands if the callee may put them in a URL.
func (c *call) givenArguments(callee *term.Summary) []*term.Term {
	if c.Context == nil || !callee.BuildsText() && c.Callee.Name() != "WriteString" {
		return c.Args
	}
	args, site := slices.Clone(c.Args), c.Site()
	for i := range c.Signature.Params().Len() {
		arg := &args[c.Receivers()+i]
		elements, isExact := (*arg).Elements()
		switch isVariadic := c.Signature.Variadic() && i == c.Signature.Params().Len()-1; {
		case gotype.IsString(c.Signature.Params().At(i).Type()): // c.get(id)
			*arg = term.NewGiven(site, i, *arg)
		case isVariadic && isExact && gotype.IsText(c.Signature.Params().At(i).Type()): // c.getf("/users/%s", id)
			*arg = term.NewGivenList(site, i, elements)
		}
	}
	return args
}

func (c *call) markUnbuilt() {
	if c.Callee.Pkg() == c.in.pkg.Pkg && !gotype.IsAbstract(c.Callee) {
		for i := range c.Uses {
			c.Uses[i].Loss = term.NotBuilt
		}
	}
}

func (c *call) follow(s *term.Summary, args []*term.Term) {
	b := term.Bind(s, args, c.Pos)
	for i := range s.Results {
		c.Results = append(c.Results, b.Result(i))
	}
	for _, e := range s.Effects {
		c.Writes(e.Param, b.Apply(e.Value))
	}
	for _, u := range s.Uses {
		if u.Text.Form == term.Param && (u.Kind == term.Leave || u.Kind == term.Inspect) {
			c.handedOn = append(c.handedOn, u.Text.Int)
		}
	}
	// Have: app.Mount("postgres://app:" + password + "@h"), whose summary has lost sight of it
	for i, arg := range args {
		if c.Context != nil && arg.Has(term.HasSyntax) && !s.Mentions(i) && arg.HasScheme() {
			c.Use(term.Leave, arg)
		}
	}
	c.TestsDots = s.TestsDots && !s.Consumes()
	c.Checks, c.Passed = b.Checks(s.Checks), b.Checks(s.Passed)
	b.Uses(func(u term.Use) { c.Uses = append(c.Uses, u) })
}

// dispatch calls a function value, or a method of an interface.
func (c *call) dispatch(target *term.Term, method string, args []*term.Term) {
	if s, all := term.Callee(target, method, args); s != nil {
		c.follow(s, all)
		return
	}
	// Have: for _, option := range options { option(c) }
	if method == "" && gotype.IsOption(c.Signature) && mayResolve(target) && args[0].Size() <= term.MaxPlainSize/4 {
		c.Writes(0, term.NewConfigured(target, args[0]))
	}
	if !c.movesText() || !mayResolve(target) {
		if method == "" {
			c.Use(term.Leave, target) // it still runs, with what it captured
		}
		c.RunOpaque()
		c.MarkCheck()
		return
	}
	// Have: escape(s), where escape is a parameter or field that a caller will supply
	c.IsOpaque = true
	c.MayDecide()
	c.Use(term.Invoke, term.NewInvocation(target, method, args))
	for i := range c.Signature.Results().Len() {
		result := term.NewUnknown("", c.Identity()+uint64(i))
		if gotype.MayHoldText(c.Signature.Results().At(i).Type()) {
			result = term.NewCall(target, method, args, i)
		}
		c.Results = append(c.Results, result)
	}
	c.MarkCheck()
}

// movesText reports whether the call is worth making once its function is known.
func (c *call) movesText() bool {
	hasText := gotype.Any(c.Signature.Params(), gotype.IsText) || gotype.Any(c.Signature.Results(), gotype.IsText)
	isHandler := gotype.Any(c.Signature.Params(), gotype.IsRequest) // next(w, r), where the route may show the path
	return hasText || isHandler || slices.ContainsFunc(c.Args[c.Receivers():], func(t *term.Term) bool { return t.Has(term.Notable | term.HasHeld) })
}

// mayResolve reports whether the function behind target is known, or may become known.
func mayResolve(target *term.Term) bool {
	return target.Contains(func(t *term.Term) bool { return t.IsSymbolic() || t.Form == term.Func || t.Form == term.Box })
}

// summaryOf returns what a call of fn at pos does, in terms of its parameters.
func (in *interpreter) summaryOf(fn *types.Func, pos token.Pos) *term.Summary {
	c := in.newCall(fn.Origin(), fn.Signature(), pos)
	if recv := fn.Signature().Recv(); recv != nil {
		c.Args = append(c.Args, term.NewParam(0, recv.Name()))
	}
	for param := range fn.Signature().Params().Variables() {
		c.Args = append(c.Args, term.NewParam(len(c.Args), param.Name()))
	}
	c.run()
	return &c.Summary
}

// boundSummary is summaryOf for a method value, whose receiver is a free variable and so comes last.
func (in *interpreter) boundSummary(method *types.Func, pos token.Pos) *term.Summary {
	c, params := in.newCall(method, method.Signature(), pos), method.Signature().Params().Len()
	c.Args = []*term.Term{term.NewParam(params, "")}
	for i := range params {
		c.Args = append(c.Args, term.NewParam(i, ""))
	}
	c.run()
	return &c.Summary
}

// namesFor returns the names of the callee and of its parameters, if the text of a use is a route that this call is given.
func (c *call) namesFor(u term.Use) (names string) {
	isGiven := !u.Text.Has(term.HasSyntax) || slices.ContainsFunc(c.Args, func(arg *term.Term) bool { return arg.Has(term.HasSyntax) })
	if !isGiven || !u.Text.Has(term.HasSyntax|term.HasParam) {
		return ""
	}
	if c.Callee != nil {
		names = " " + c.Callee.Name()
	}
	for param := range c.Signature.Params().Variables() {
		if gotype.IsString(param.Type()) {
			names += " " + param.Name()
		} else if gotype.IsHandler(param.Type()) {
			names += " handler"
		}
	}
	return names
}
