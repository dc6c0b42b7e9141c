package model

import (
	"go/types"
	"os"
	"slices"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/variant"
	"github.com/urlencvet/urlencvet/analyzer/internal/source/gotype"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
)

var slash = term.NewConst("/")

func appendText(c *Call) {
	c.Writes(0, term.NewConcat(c.Args[0], term.NewPlaced(c.Site(), 0, c.Args[1])))
}

func appendCharacter(c *Call) {
	c.Writes(0, term.NewConcat(c.Args[0], term.NewEdit(term.Char, c.Args[1], term.Zero)))
}

func reset(c *Call) { c.Writes(0, term.Zero) }

func join(c *Call) {
	list := c.Args[0]
	// Have: strings.Join([]string{"users", id}, "/")
	if elements, exact := list.Elements(); exact && c.Args[1].Form == term.Const && c.Args[1].Has(term.HasSyntax) {
		list = term.NewGivenList(c.Site(), 0, elements)
	}
	c.returns(term.NewJoin(list, c.Args[1]))
}

// edited returns the first argument after an operation with the second.
func (c *Call) edited(op term.Op) *term.Term {
	operand := term.Zero
	if len(c.Args) > 1 && c.Args[1].Form != term.Func {
		operand = c.Args[1]
		c.Use(term.Seek, operand)
	}
	// Have: strings.TrimPrefix(uri, "file://"), which shows the rest to be escaped, so that a finding may stand there
	if op != term.Before && operand.Form == term.Const && (strings.HasSuffix(operand.Str, "://") || variant.PlaceAfter(operand.Str) != "") {
		return term.NewEditAt(op, c.Site(), c.Args[0], operand)
	}
	return term.NewEdit(op, c.Args[0], operand)
}

func edit(op term.Op) model {
	return func(c *Call) { c.returns(c.edited(op)) }
}

func replace(c *Call) {
	var op term.Op
	if len(c.Args) > 3 && c.Args[3].IsConstant() && !strings.HasPrefix(c.Args[3].Str, "-") { // a count that is worked out is taken to be enough
		op = term.Partly
	}
	c.Use(term.Mask, c.Args[1])
	c.returns(term.NewReplace(op, c.Site(), c.Args[0], term.NewList(c.Args[1], term.NewPlaced(c.Site(), 2, c.Args[2]))))
}

func newReplacer(c *Call) { c.returns(c.operands(0)) }

// replaceAll is Replacer.Replace, whose receiver stands for its list of old and new texts.
func replaceAll(c *Call) {
	pairs, _ := c.Args[0].Elements()
	for pair := range slices.Chunk(pairs, 2) {
		c.Use(term.Mask, pair[0])
	}
	c.returns(term.NewReplace(0, c.Site(), c.Args[1], c.Args[0]))
}

// whole is edit for a function whose other arguments are no text.
func whole(op term.Op) model {
	return func(c *Call) { c.returns(term.NewEdit(op, c.Args[0], term.Zero)) }
}

func cutPrefix(c *Call) {
	c.returns(c.edited(term.TrimPrefix), term.NewTest(term.HasPrefix, c.Args[0], c.Args[1]))
}

func cut(c *Call) { c.returns(c.edited(term.Before), c.edited(term.After)) }

func cutLast(c *Call) {
	c.returns(term.NewEdit(term.Trim, c.Args[0], term.Zero), c.edited(term.Between))
}

func split(c *Call) {
	c.returns(term.NewConcat(term.NewList(c.edited(term.Before)), term.NewMany(c.edited(term.After))))
}

// splitAll is split where no part can hold the separator.
func splitAll(c *Call) {
	rest := c.edited(term.After)
	if sep := c.Args[1]; sep.Form == term.Const && len(sep.Str) == 1 {
		rest = term.NewEdit(term.Lacks, rest, sep)
	}
	c.returns(term.NewConcat(term.NewList(c.edited(term.Before)), term.NewMany(rest)))
}

func field(c *Call) {
	c.returns(term.NewEdit(term.Lacks, term.NewEdit(term.Slice, c.Args[0], term.Zero), term.NewConst(" ")))
}

func (c *Call) test(op term.Op, subject, operand *term.Term) {
	c.Use(term.Check, term.NewList(subject, operand))
	c.Use(term.Seek, operand)
	c.returns(term.NewTest(op, subject, operand))
}

func test(op term.Op) model {
	return func(c *Call) { c.test(op, c.Args[0], c.Args[1]) }
}

func containsText(c *Call) { c.test(term.Holds, c.Args[0], c.sought()) }

func equalFold(c *Call) {
	c.Use(term.Inspect, term.NewList(c.Args...))
	c.Use(term.Seek, term.NewList(c.Args...))
	c.returns(term.NewEqual(c.Args[0], c.Args[1]))
}

// index returns, as the term of a number, whether it found anything. The cut that may follow goes by the code.
func index(c *Call) {
	c.Use(term.Measure, c.Args[0])
	c.Use(term.Inspect, c.Args[1])
	c.Use(term.Seek, c.Args[1])
	c.returns(term.NewTest(term.Holds, c.Args[0], c.sought()))
}

// sought returns the second argument as text, which it is not for a function such as IndexByte.
func (c *Call) sought() *term.Term {
	if gotype.IsBasic(c.Signature.Params().At(1).Type(), types.IsInteger) {
		return term.NewEdit(term.Char, c.Args[1], term.Zero)
	}
	return c.Args[1]
}

func count(c *Call) {
	seek(c)
	c.Checks = []*term.Term{term.NewTest(term.Holds, c.Args[0], c.Args[1])}
}

func seek(c *Call) {
	c.Use(term.Seek, c.Args[1])
	c.RunOpaque()
	c.MarkDecisive()
}

func joinSlashed(c *Call) { c.returns(term.NewJoin(c.Args[0], slash)) }

// joinRoute is joinSlashed for package path, whose result may be that of a URL.
func joinRoute(c *Call) { c.returns(term.NewJoin(c.operands(0), slash)) }

// operands returns the variadic arguments at an index, each marked as a place where a missing escaper could go.
func (c *Call) operands(arg int) *term.Term {
	elements, exact := c.Args[arg].Elements()
	if !exact {
		return c.Args[arg]
	}
	for i, element := range elements {
		elements[i] = term.NewPlaced(c.Site(), i, element)
	}
	return term.NewList(elements...)
}

func base(c *Call) { c.returns(term.NewEdit(term.Between, c.Args[0], slash)) }

func splitPath(c *Call) {
	c.returns(term.NewEdit(term.Trim, c.Args[0], term.Zero), term.NewEdit(term.Between, c.Args[0], slash))
}

func replacePattern(c *Call) {
	c.returns(term.NewReplace(term.Pattern, c.Site(), c.Args[1], term.NewList(c.Args[0], c.Args[2])))
}

func matchPattern(c *Call) { c.test(term.Fits, c.Args[1], c.Args[0]) }

func findPattern(c *Call) {
	c.Checks = []*term.Term{term.NewTest(term.Fits, c.Args[1], c.Args[0])}
	c.returns(term.NewEdit(term.Match, c.Args[1], c.Args[0]))
}

// expand fills the ${placeholders} of a constant, by a function or from the environment.
func expand(c *Call) {
	if c.RunOpaque(); c.Args[0].Form != term.Const {
		return
	}
	var parts []*term.Term
	marked := os.Expand(c.Args[0].Str, func(name string) string { return place.HoleMark + name + place.HoleMark })
	for i, part := range strings.Split(marked, place.HoleMark) {
		switch {
		case i%2 == 0:
			parts = append(parts, term.NewConst(part))
		case len(c.Args) == 1:
			parts = append(parts, term.NewPlaced(c.Site(), len(c.Args)+i, term.NewUnknown(part, term.Hash(part))))
		default:
			parts = append(parts, term.NewPlaced(c.Site(), len(c.Args)+i, term.NewCall(c.Args[1], "", []*term.Term{term.NewConst(part)}, 0)))
		}
	}
	c.Uses = c.Uses[1:] // the result has all of the constant
	c.returns(term.NewConcat(parts...))
}
