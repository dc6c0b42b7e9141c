package model

import (
	"go/types"
	"slices"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/source/gotype"
)

// MarkCheck makes the outcome of a function out of sight a test of the texts that it is given.
// What that test allows is not known; text that gets past a condition on the outcome is only marked as having passed it.
func (c *Call) MarkCheck() {
	subject, last := c.subject(), len(c.Results)-1
	if subject == nil || last < 0 || c.acceptsDelimiters() {
		return
	}
	// An error, false or nil is the bad outcome. Of a number that is not known.
	switch outcome := c.Signature.Results().At(last).Type(); {
	case gotype.Is(outcome, "net", "IP"): // net.ParseIP(s) != nil
		c.Results[last] = term.NewNot(term.NewCheck(subject, false))
	case gotype.IsError(outcome), gotype.IsBool(outcome):
		c.Results[last] = term.NewCheck(subject, gotype.IsBool(outcome) && c.Registry.Names.HasNoGoodOutcome(c.name()))
	case !gotype.IsCharacters(outcome): // subtle.ConstantTimeCompare(s, known) != 1, or users.Find(s) == nil
		c.Checks = append(c.Checks, term.NewCheck(subject, gotype.IsBasic(outcome, types.IsNumeric)))
	}
}

// MarkDecisive records that the outcome of a call may accept or refuse its text, which a fix must then leave as it is.
func (c *Call) MarkDecisive() {
	subject, last := c.subject(), len(c.Results)-1
	if subject == nil || last < 0 {
		return
	}
	outcome := c.Signature.Results().At(last).Type()
	if gotype.IsBool(outcome) || gotype.IsError(outcome) && !c.acceptsDelimiters() && !c.Consumes() {
		c.Use(term.Measure, subject)
	}
}

func (c *Call) name() string {
	if c.Callee == nil {
		return ""
	}
	return c.Callee.Name()
}

// lenient are the packages of the standard library, by their path or top folder, that take text whatever delimiters of a URL it holds.
var lenient = []string{
	"unicode/utf8", "encoding/json", "encoding/xml", "mime", "net/mail", "net/url", "net/http", "text/template", "html/template",
	"os", "io", "bufio", "archive", "context",
}

// acceptsDelimiters reports whether the callee is one of the few whose outcome is known to excuse nothing.
func (c *Call) acceptsDelimiters() bool {
	if c.Callee == nil {
		return false
	}
	path := c.Site().Symbol.Path()
	root, _, _ := strings.Cut(path, "/")
	return c.purpose() == term.Show || c.isStandard() && (slices.Contains(lenient, path) || slices.Contains(lenient, root))
}

// MayBeCheck reports whether callers would take a function for a check if they did not know what it does.
func MayBeCheck(obj types.Object) bool {
	sig, ok := obj.Type().(*types.Signature)
	if !ok || sig.Results().Len() != 1 || !gotype.Any(sig.Params(), gotype.IsString) {
		return false
	}
	return gotype.Any(sig.Results(), gotype.IsBool) || gotype.Any(sig.Results(), gotype.IsError)
}

// subject returns the texts among the arguments that are not constants, or else the struct that a method such as Validate is of, or nil.
func (c *Call) subject() *term.Term {
	var texts []*term.Term
	for param, arg := range c.parameters() {
		if isText := gotype.IsText(param.Type()) || gotype.IsCharacters(param.Type()); isText && !gotype.IsURL(param.Type()) && !arg.IsConstant() {
			texts = append(texts, arg)
		}
	}
	if c.Receivers() > 0 && c.Callee != nil && c.Registry.Names.Checks(c.name()) && !c.isStandard() {
		texts = append(texts, c.Args[0])
	}
	if len(texts) == 0 {
		return nil
	}
	return term.NewList(texts...)
}

// searchWith is a search of text by a function of its characters, or of a list by a function that may compare them with text.
func searchWith(c *Call) {
	c.RunOpaque()
	c.MarkDecisive()
	if !c.holdsTexts(0) {
		c.returns(term.NewCheck(c.Args[0], true))
	} else if s, args := term.Callee(c.Args[1], "", []*term.Term{term.Get(c.Args[0], term.AnyElement, nil)}); s != nil {
		c.Checks = term.Bind(s, args, c.Pos).Checks(s.Checks)
	}
}

// holdsTexts reports whether an argument is a list of anything but characters.
func (c *Call) holdsTexts(arg int) bool {
	list, ok := c.Signature.Params().At(arg).Type().Underlying().(*types.Slice)
	return ok && !gotype.IsBasic(list.Elem(), types.IsInteger)
}

// filter is a function that drops characters of a text, or elements of a list.
func filter(c *Call) {
	if c.returns(c.Args[0]); !c.holdsTexts(0) {
		c.returns(term.NewRebuilt(c.Args[0]))
	}
}

// pickCharacters gives a part of a text, whose characters a function has let through.
func pickCharacters(c *Call) {
	c.returns(term.NewRebuilt(term.NewEdit(term.Slice, c.Args[0], term.Zero)))
}

func mapCharacters(c *Call) {
	c.Use(term.Inspect, c.Args[1])
	c.returns(term.NewEdit(term.Checked, term.NewUnknown("", c.Identity()), term.Zero)) // it may drop any character, but can escape none
}

// lookUp is a search of a list for a text, whose last result says whether it was found.
func lookUp(c *Call) {
	c.Use(term.Inspect, term.NewList(c.Args...))
	c.test(term.Checked, c.Args[1], term.Zero)
	if c.Signature.Results().Len() == 2 {
		c.returns(term.Anything, c.Results[0])
	}
}

// parseAddress accepts a mail address, which has no space.
func parseAddress(c *Call) {
	c.RunOpaque()
	c.Use(term.Measure, c.Args[0])
	c.Checks = []*term.Term{term.NewTest(term.Holds, c.Args[0], term.NewConst(" "))}
}
