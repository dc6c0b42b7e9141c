package flow

import (
	"go/types"

	"github.com/urlencvet/urlencvet/analyzer/internal/text"
)

// vet takes a call that seems to check a text to narrow it down: a predicate, a
// validator or a parser. It is not known to what, so the text holds no witness after it.
func (c *call) vet() {
	subject, last := c.subject(), len(c.Results)-1
	if subject == nil || last < 0 || c.Results[last].IsConstant() || c.Results[last].Kind == text.Test {
		return
	}
	if isBool(c.signature.Results().At(last).Type()) {
		c.use(text.Measure, subject)
	}
	name, verdict := c.callee.Name(), c.signature.Results().At(last).Type()
	// It is not clear which outcome of isInvalid or needsEscape is the good one.
	passed := text.NewTest(text.Vetted, subject, text.NewBool(HasWord(name, "invalid", "unsafe", "bad", "escap", "encod", "contains")))
	switch {
	case isType(verdict, "net", "IP"):
		c.Results[last] = text.NewNot(passed) // nil is the failure
	case isBasic(verdict, types.IsBoolean) && last == 0 && (!c.isStandard(c.callee) || HasWord(name, "valid", "match", "local")),
		isError(verdict) && last == 0 && HasWord(name, "valid", "check", "verify", "ensure", "assert"),
		isError(verdict) && last == 1 && c.isParser():
		c.Results[last] = passed
		c.use(text.Measure, subject)
	}
}

// isParser reports whether the callee seems to turn text into something else, and takes no URL.
func (c *call) isParser() bool {
	return HasWord(c.callee.Name(), "parse", "atoi", "decode") && !isBasic(c.signature.Results().At(0).Type(), types.IsString) && !c.Consumes()
}

// subject returns the last string argument that is not a constant, or nil.
func (c *call) subject() *text.Term {
	for i := c.signature.Params().Len() - 1; i >= 0; i-- {
		if arg := c.args[c.receivers()+i]; isBasic(c.signature.Params().At(i).Type(), types.IsString) && !arg.IsConstant() {
			return arg
		}
	}
	return nil
}
