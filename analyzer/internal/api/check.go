package api

import (
	"go/types"

	"github.com/urlencvet/urlencvet/analyzer/internal/excuse"
	"github.com/urlencvet/urlencvet/analyzer/internal/gotype"
	"github.com/urlencvet/urlencvet/analyzer/internal/term"
)

// MarkCheck makes the outcome of a predicate, validator or parser a test of the text that it is given.
// What that test allows is not known; the text is only marked as having passed it.
func (c *Call) MarkCheck() {
	subject, last := c.subject(), len(c.Results)-1
	if subject == nil || last < 0 {
		return
	}
	if isDecided := c.Results[last].IsConstant() || c.Results[last].Form == term.Test; isDecided {
		return
	}
	outcome := c.Signature.Results().At(last).Type()
	passed := term.NewTest(term.Checked, subject, term.NewBool(excuse.HasNoGoodOutcome(c.Callee.Name())))
	switch {
	case gotype.Is(outcome, "net", "IP"): // net.ParseIP(s) != nil
		c.Results[last] = term.NewNot(passed)
	case c.isCheck(outcome, last):
		c.Results[last] = passed
		c.Use(term.Measure, subject)
	case gotype.IsBool(outcome):
		c.Use(term.Measure, subject)
	}
}

// isCheck reports whether the callee's last result says if it accepts the text.
func (c *Call) isCheck(outcome types.Type, index int) bool {
	name := c.Callee.Name()
	switch {
	case index == 0 && gotype.IsBool(outcome): // func isName(s string) bool
		return !c.isStandard() || excuse.Predicates.In(name)
	case index == 0 && gotype.IsError(outcome): // func validateName(s string) error
		return excuse.Validators.In(name)
	case index == 1 && gotype.IsError(outcome): // func parseID(s string) (ID, error), unless it takes a URL
		return excuse.Parsers.In(name) && !gotype.IsString(c.Signature.Results().At(0).Type()) && !c.Consumes()
	}
	return false
}

// subject returns the last string argument that is not a constant, or nil.
func (c *Call) subject() (last *term.Term) {
	for param, arg := range c.parameters() {
		if gotype.IsString(param.Type()) && !arg.IsConstant() {
			last = arg
		}
	}
	return last
}
