package variant

import (
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
)

// JoinLiterals returns the variant with each row of plain literals as one piece,
// since a verb or an escape may span them.
func (v Variant) JoinLiterals() Variant {
	pieces := make([]Piece, 0, len(v.Pieces))
	for _, p := range v.Pieces {
		if last := len(pieces) - 1; last >= 0 && pieces[last].runsInto(p) {
			pieces[last].Literal += p.Literal
			pieces[last].Plain = pieces[last].Literal
		} else {
			pieces = append(pieces, p)
		}
	}
	return Variant{pieces, v.guards}
}

// runsInto reports whether two pieces are like "%" + "s".
func (p Piece) runsInto(next Piece) bool {
	return p.isPlainLiteral() && next.isPlainLiteral() && strings.HasSuffix(p.Literal, "%")
}

func (p Piece) isPlainLiteral() bool { return p.IsLiteral() && len(p.Steps) == 0 }

func expandFormat(t *term.Term) []Variant {
	return flatMap(Expand(t.Args[0]), func(format Variant) []Variant {
		variants, next := []Variant{{}}, 0
		add := func(p Piece) { variants = extend(variants, []Variant{{Pieces: []Piece{p}}}) }
		for _, p := range format.JoinLiterals().Pieces {
			if !p.IsLiteral() {
				add(p.undoubled())
				continue
			}
			var verbs []Verb
			verbs, next = Verbs(p.Literal, next)
			at := 0
			for _, verb := range verbs {
				add(p.slice(at, verb.Start))
				variants, at = extend(variants, printed(t, verb)), verb.End
			}
			add(p.slice(at, len(p.Literal)))
		}
		return variants
	})
}

var undouble = Step{Form: term.Replace, Pairs: []string{"%%", "%"}, replacer: strings.NewReplacer("%%", "%")}

// undoubled returns a hole of a format as it is printed.
func (p Piece) undoubled() Piece {
	if len(p.Steps) == 0 {
		return p
	}
	return p.then(undouble)
}

// printed returns what a verb of the Format t prints.
func printed(t *term.Term, verb Verb) []Variant {
	operand := term.Get(t.Args[1], term.Index(verb.Operand), nil)
	if elements, exact := t.Args[1].Elements(); exact && verb.Operand >= len(elements) || operand.Form == term.Never {
		operand = term.Anything
	}
	switch verb.Letter {
	case '%':
		return Expand(term.NewConst("%"))
	case 's', 'v', 'w':
		if verb.Precise {
			return Expand(term.NewEdit(term.Slice, operand, term.Zero))
		}
		return asOperand(Expand(operand), Operand{Site: *t.Site, Index: verb.Operand})
	case 'q':
		return Expand(term.NewConcat(term.NewConst(`"`), operand, term.NewConst(`"`)))
	case 'c':
		return Expand(term.NewEdit(term.Char, operand, term.Zero))
	case 'x', 'X':
		return Expand(term.Alphanumeric)
	case 'd', 'f', 'o', 'b', 't':
		return Expand(term.Digits)
	}
	return Expand(term.Anything)
}
