package flow

import (
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/urlencvet/urlencvet/analyzer/internal/contract"
	"github.com/urlencvet/urlencvet/analyzer/internal/text"
)

// A call works out what one call does, as a Summary in the caller's terms.
type call struct {
	*program
	text.Summary
	callee    *types.Func // nil for a function value
	signature *types.Signature
	pos       token.Pos
	args      []*text.Term // the receiver first
	operands  []ssa.Value  // the same, where there is a call instruction
	result    *ssa.Call    // likewise, unless it is deferred
	caller    *frame       // likewise
	handedOn  []int        // the arguments that a summarised callee gives to code out of sight
	opaque    bool         // the callee may have written through any pointer
}

func (c *call) site() *text.Site {
	if c.callee == nil {
		return &text.Site{Pos: c.pos}
	}
	return &text.Site{Name: displayName(c.callee), Pos: c.pos}
}

func (c *call) use(kind text.UseKind, t *text.Term) {
	c.Uses = append(c.Uses, text.Use{Kind: kind, Text: t, Site: *c.site()})
}

func (c *call) take(state text.State, place text.Place, t *text.Term) {
	c.Uses = append(c.Uses, text.Use{Kind: text.Take, State: state, Place: place, Text: t, Site: *c.site()})
}

func (c *call) returns(results ...*text.Term) { c.Results = results }

func (c *call) writes(arg int, t *text.Term) {
	c.Effects = append(c.Effects, text.Effect{Param: arg, Value: t})
}

// identity is the same for calls of one function with the same arguments.
func (c *call) identity() uint64 {
	h := text.Hash(c.site().Name)
	for _, arg := range c.args {
		h = text.Mix(h, arg.Shape())
	}
	return h
}

// receivers returns how many of the arguments are not parameters.
func (c *call) receivers() int { return len(c.args) - c.signature.Params().Len() }

// run calls a named function: by its contract, its model or its summary.
func (c *call) run() {
	if slots := c.contractOf(c.callee); slots != nil {
		c.followContract(slots)
	} else if model := c.modelOf(c.callee); model != nil {
		model(c)
	} else if s := c.inferred(c.callee); s != nil {
		c.follow(s, c.args)
		c.vet()
	} else {
		c.guess()
		c.vet()
	}
}

// inferred returns the summary that the source of fn gives, or nil.
func (p *program) inferred(fn *types.Func) *text.Summary {
	if fn.Pkg() != p.pass.Pkg {
		return p.importSummary(fn)
	}
	if built := p.ssa.Prog.FuncValue(fn); built != nil {
		return p.summary(built)
	}
	if !isAbstract(fn) {
		return nil
	}
	if sole := p.soleImplementation(fn); sole != nil {
		return p.inferred(sole)
	}
	return nil
}

func (c *call) follow(s *text.Summary, args []*text.Term) {
	b := text.Bind(s, args, c.pos)
	for i := range s.Results {
		c.Results = append(c.Results, b.Result(i))
	}
	for _, e := range s.Effects {
		c.writes(e.Param, b.Apply(e.Value))
	}
	for _, u := range s.Uses {
		if u.Text.Kind == text.Param && (u.Kind == text.Leave || u.Kind == text.Inspect) {
			c.handedOn = append(c.handedOn, u.Text.Int)
		}
	}
	b.Uses(func(u text.Use) { c.Uses = append(c.Uses, u) })
}

func (c *call) followContract(slots contract.Contract) {
	for i, arg := range c.args {
		switch slot, ok := slots.Find(contract.Arg, i-c.receivers()); {
		case !ok && i < c.receivers() && !isType(c.callee.Signature().Recv().Type(), "net/url", "Userinfo"):
			c.use(text.Flush, arg)
		case !ok || slot.State == text.Either:
			c.use(text.Inspect, arg)
		case slot.Place == text.Body && slot.State == text.Escaped:
			c.takeBody(arg)
		default:
			c.take(slot.State, slot.Place, arg)
		}
	}
	for i := range c.signature.Results().Len() {
		result := text.NewUnknown("", c.identity()+uint64(i))
		if slot, ok := slots.Find(contract.Result, i); ok {
			if result = text.NewSource(slot.State, slot.Place, c.site(), c.identity()).Under(c.keyName()); slot.Local {
				result = text.OnlyHere(result)
			}
		}
		c.Results = append(c.Results, result)
	}
}

// keyName names the element that a getter such as r.FormValue("q") reads.
func (c *call) keyName() string {
	if c.signature.Params().Len() == 0 {
		return text.AnyElement
	}
	return text.Key(c.args[c.receivers()])
}

// dispatch calls a function value, or a method of an interface.
func (c *call) dispatch(target *text.Term, method string, args []*text.Term) {
	if s, all := text.Callee(target, method, args); s != nil {
		c.follow(s, all)
		return
	}
	if !c.movesText() || !mayResolve(target) {
		if method == "" {
			c.use(text.Leave, target) // it still runs, with what it captured
		}
		c.guess()
		return
	}
	c.opaque = true
	c.mayDecide()
	c.use(text.Invoke, text.NewInvocation(target, method, args))
	for i := range c.signature.Results().Len() {
		result := text.NewUnknown("", c.identity()+uint64(i))
		if mayHoldText(c.signature.Results().At(i).Type()) {
			result = text.NewCall(target, method, args, i)
		}
		c.Results = append(c.Results, result)
	}
}

// movesText reports whether the call is worth making once its function is known.
func (c *call) movesText() bool {
	return anyVar(c.signature.Params(), isText) || anyVar(c.signature.Results(), isText) ||
		slices.ContainsFunc(c.args[c.receivers():], func(t *text.Term) bool { return t.Has(text.Notable | text.HasHeld) })
}

// mayResolve reports whether the function behind target is known, or may become known.
func mayResolve(target *text.Term) bool {
	return target.Contains(func(t *text.Term) bool { return t.IsSymbolic() || t.Kind == text.Func || t.Kind == text.Box })
}
