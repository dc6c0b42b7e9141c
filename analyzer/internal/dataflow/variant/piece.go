package variant

import (
	"slices"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
)

// A Piece is a literal or a hole, and what happened to it.
type Piece struct {
	Root    *term.Term // a Const, Unknown or Source
	Plain   string     // for a Const, its text before the steps
	Literal string     // and after them
	Steps   []Step
	Operand Operand   // where it was first joined to other text
	Foreign *Operand  // or where another package joined it
	Within  []Operand // the other operands that begin with it, and hold more than it or had it from elsewhere
	// IsPartOfValue is set if its Operand is one value that is made of several pieces, such as words and the spaces between them.
	IsPartOfValue bool
	// Arguments are the calls that were given it alone, from its source on.
	Arguments []Operand

	// Mixed is set if on another branch this text is in another state.
	// Guarded is set if a test that may tell the states apart was passed since.
	Mixed, Guarded bool
	// Replaceable is set if it is Mixed, and on that other branch it may be this very value, cleaned up.
	Replaceable bool
}

// An Operand is a value in a concatenation, or an argument of a call.
type Operand struct {
	Site  term.Site
	Index int
	Steps int // how many steps came before

	IsArgument bool // of a function that is followed, and so counted from its first parameter
	IsRoute    bool // it holds the piece along with the delimiters of a path or query
}

// Itself returns the operand whichever way it was reached. One in another package of the module is known by its anchor.
func (o Operand) Itself() Operand {
	site := o.Site.Itself()
	if anchors := o.Site.Anchors(); anchors != nil {
		site = term.Site{In: o.Site.In, Trail: string(anchors[0])}
	}
	return Operand{Site: site, Index: o.Index, IsArgument: o.IsArgument}
}

// IsOwn reports whether the operand is in the package under analysis.
func (o Operand) IsOwn() bool { return !o.Site.IsImported() }

// Operands returns all those that hold the piece.
func (p Piece) Operands() []Operand {
	operands := slices.Concat(p.Arguments, p.Within)
	if p.Operand.Site.Pos.IsValid() {
		operands = append(operands, p.Operand)
	}
	if p.Foreign != nil {
		operands = append(operands, *p.Foreign)
	}
	return operands
}

// IsLiteral reports whether the piece's text is known.
func (p Piece) IsLiteral() bool { return p.Root.Form == term.Const }

// then returns the piece after one more step.
func (p Piece) then(step Step) Piece {
	p.Steps = append(slices.Clip(p.Steps), step)
	if p.IsLiteral() {
		p.Literal, _ = step.Apply(p.Literal)
	}
	return p
}

// keptDelimiters masks what PathEscape leaves in a value, which is no part of the URL's structure.
var keptDelimiters = strings.NewReplacer("&", "_", "=", "_", ":", "_", "@", "_")

// mark returns the piece as it shows in a skeleton.
func (p Piece) mark() string {
	switch {
	case p.IsLiteral() && slices.ContainsFunc(p.Steps, func(s Step) bool { return s.Form == term.Escape && s.Place == place.Segment }):
		return keptDelimiters.Replace(p.Literal)
	case p.IsLiteral():
		return p.Literal
	case p.Root.IsGap():
		return place.GapMark
	}
	return place.HoleMark
}

// slice returns the part of a literal piece from i to j.
func (p Piece) slice(i, j int) Piece {
	if p.Literal = p.Literal[i:j]; len(p.Steps) == 0 {
		p.Plain = p.Literal
	}
	return p
}
