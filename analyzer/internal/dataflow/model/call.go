package model

import (
	"go/token"
	"go/types"
	"iter"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/source/gotype"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
)

// A Call works out what one call does, as a Summary in the caller's terms.
type Call struct {
	term.Summary
	Callee    *types.Func // nil for a function value
	Signature *types.Signature
	Pos       token.Pos
	Args      []*term.Term // the receiver first
	Context   Context      // nil if the function is only being summarised
	IsOpaque  bool         // the callee may have written through any pointer

	Registry *Registry
}

// A Context is what the code around a call shows, and its terms do not.
type Context interface {
	// TypeOf returns the type of an argument, before it was put in an interface.
	TypeOf(arg int) types.Type
	// IsConsole reports whether an argument is os.Stdout or os.Stderr.
	IsConsole(arg int) bool
	// ContentType returns the type that is set on the request that the call returns, or nil.
	ContentType() *term.Term
	// Reading returns what is read of the URL that the call returns.
	Reading() term.Reading
}

// Site returns the call as a finding names it.
func (c *Call) Site() *term.Site {
	if c.Callee == nil {
		return &term.Site{Pos: c.Pos}
	}
	return &term.Site{Symbol: c.Registry.symbolOf(c.Callee), Pos: c.Pos}
}

// Use records what the call does with a value.
func (c *Call) Use(how term.UseKind, t *term.Term) {
	c.Uses = append(c.Uses, term.Use{Kind: how, Text: t, Site: *c.Site()})
}

// Writes records what an argument points to after the call.
func (c *Call) Writes(arg int, t *term.Term) {
	c.Effects = append(c.Effects, term.Effect{Param: arg, Value: t})
}

func (c *Call) take(state term.State, dest place.Place, t *term.Term) {
	use := term.Use{Kind: term.Sink, State: state, Place: dest, Text: t, Site: *c.Site()}
	if results := c.Signature.Results(); c.Context != nil && results.Len() == 2 && gotype.IsURL(results.At(0).Type()) {
		use.Reading = c.Context.Reading()
	}
	c.Uses = append(c.Uses, use)
}

func (c *Call) returns(results ...*term.Term) { c.Results = results }

// Identity is the same for calls of one function with the same arguments.
func (c *Call) Identity() uint64 {
	var h uint64
	if c.Callee != nil {
		h = term.Hash(c.Registry.symbolOf(c.Callee).Member())
	}
	for _, arg := range c.Args {
		h = term.Mix(h, arg.Shape())
	}
	return h
}

// Receivers returns how many of the arguments are not parameters.
func (c *Call) Receivers() int { return len(c.Args) - c.Signature.Params().Len() }

// parameters yields each declared parameter with its argument.
func (c *Call) parameters() iter.Seq2[*types.Var, *term.Term] {
	return func(yield func(*types.Var, *term.Term) bool) {
		for i, arg := range c.Args[c.Receivers():] {
			if !yield(c.Signature.Params().At(i), arg) {
				return
			}
		}
	}
}

// RunKnown calls the callee by its contract or its model, and reports whether it has either.
func (c *Call) RunKnown() bool {
	e := c.Registry.entryOf(c.Callee)
	if e.contract != nil {
		c.takeArguments(e.contract)
		c.returnResults(e.contract)
	} else if e.model != nil {
		e.model(c)
	}
	return e.contract != nil || e.model != nil
}
