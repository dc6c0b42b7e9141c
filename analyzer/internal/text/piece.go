package text

import (
	"slices"
	"strings"
)

// In a skeleton, these bytes stand for text that is not known.
const (
	HoleMark = "\x00" // one value
	GapMark  = "\x01" // text that may hold any delimiter
)

// A Piece is a literal or a hole, and what happened to it.
type Piece struct {
	Root    *Term  // a Const, Unknown or Source
	Plain   string // for a Const, its text before the steps
	Literal string // and after them
	Steps   []Step
	Operand Operand   // where it was first joined to other text
	Within  []Operand // the other operands that begin with it, and hold more than it or had it from elsewhere

	// Mixed is set if on another branch this text is in another state.
	// Guarded is set if a test that may tell the states apart was passed since.
	Mixed, Guarded bool
	// Replaceable is set if it is Mixed, and on that other branch it may be this very value, cleaned up.
	Replaceable bool
}

// An Operand is a value in a concatenation, or an argument of a call.
type Operand struct {
	Site  Site
	Index int
	Steps int // how many steps came before
}

// Origin returns the operand whichever way it was reached.
func (o Operand) Origin() Operand { return Operand{Site: o.Site.Origin(), Index: o.Index} }

// A Step is an Escape, Unescape, Replace or Edit of a piece.
type Step struct {
	Kind    Kind
	Op      Op
	Place   Place
	Site    Site
	Operand string   // of an Edit, if it is known
	Pairs   []string // of a Replace, or of an Escape that was written as one

	replacer *strings.Replacer // of Pairs

	// For an Escape, the skeleton of what was escaped along with the piece.
	Before, After string
}

// Gap is unknown text that may hold any delimiter.
var Gap = NewUnknown(GapMark, 0)

// IsLiteral reports whether the piece's text is known.
func (p Piece) IsLiteral() bool { return p.Root.Kind == Const }

// then returns the piece after one more step.
func (p Piece) then(step Step) Piece {
	p.Steps = append(slices.Clip(p.Steps), step)
	if p.IsLiteral() {
		p.Literal, _ = step.Apply(p.Literal)
	}
	return p
}

// Apply returns what the step makes of a sample, and false if that never gets past it.
func (s Step) Apply(sample string) (string, bool) {
	switch {
	case s.Pairs != nil && s.Op == Partly:
		return strings.Replace(sample, s.Pairs[0], s.Pairs[1], 1), true
	case s.Pairs != nil:
		return s.replacer.Replace(sample), true
	case s.Kind == Escape:
		return s.Place.Encode(sample), true
	case s.Kind == Unescape:
		return s.Place.Decode(sample)
	}
	switch s.Op {
	case Upper:
		return strings.ToUpper(sample), true
	case Lower:
		return strings.ToLower(sample), true
	case Lacks:
		return sample, s.Operand != "" && !strings.ContainsAny(sample, s.Operand)
	case Fits:
		return sample, fits(sample, acceptedBytes(s.Operand)) && s.Operand != ""
	case Match:
		return sample, fits(sample, capturedBytes(s.Operand))
	case Before, Between:
		return sample, s.Operand == "" || !strings.Contains(sample, s.Operand)
	}
	return sample, s.Op != Vetted
}

// Layers returns how many times the piece is known to be escaped, and whether
// it is known to have been decoded.
func (p Piece) Layers() (escaped int, decoded bool) {
	if p.Root.State == Escaped {
		escaped = 1
	}
	decoded = p.Root.State == Raw
	for _, step := range p.Steps {
		switch step.Kind {
		case Escape:
			escaped++
		case Unescape:
			escaped, decoded = max(escaped-1, 0), true
		}
	}
	return escaped, decoded
}

// keptDelimiters masks what PathEscape leaves in a value, which is no part of the URL's structure.
var keptDelimiters = strings.NewReplacer("&", "_", "=", "_", ":", "_", "@", "_")

// mark returns the piece as it shows in a skeleton.
func (p Piece) mark() string {
	switch {
	case p.IsLiteral() && slices.ContainsFunc(p.Steps, func(s Step) bool { return s.Kind == Escape && s.Place == Segment }):
		return keptDelimiters.Replace(p.Literal)
	case p.IsLiteral():
		return p.Literal
	case p.Root.Str == GapMark:
		return GapMark
	}
	return HoleMark
}

// slice returns the part of a literal piece from i to j.
func (p Piece) slice(i, j int) Piece {
	if p.Literal = p.Literal[i:j]; len(p.Steps) == 0 {
		p.Plain = p.Literal
	}
	return p
}

// Changes reports whether the step is more than a test.
func (s Step) Changes() bool { return s.Kind != Edit || s.Op != 0 && !s.Op.Narrows() }

// AddsEscapes reports whether the step escapes some bytes by hand.
func (s Step) AddsEscapes() bool {
	return s.Kind == Replace && slices.ContainsFunc(s.Pairs, IsEscapeSequence)
}
