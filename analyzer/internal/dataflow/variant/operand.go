package variant

import (
	"cmp"
	"slices"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/pct"
)

// asOperand marks the variants as what an operand can be.
func asOperand(variants []Variant, operand Operand) []Variant {
	return mapAll(variants, func(v Variant) Variant {
		switch {
		case len(v.Pieces) == 0:
			return v
		case len(v.Pieces) == 1:
			return v.mapPieces(func(p Piece) Piece { return p.aloneIn(operand) })
		case !operand.Site.IsImported() && v.isOneValue(): // title := name + " " + artist; "/find?q=" + title
			return v.mapPieces(func(p Piece) Piece { return p.partOfValueIn(operand) })
		}
		v.Pieces = slices.Clone(v.Pieces)
		first, whole := &v.Pieces[0], operand
		whole.Steps, whole.IsRoute = len(first.Steps), strings.ContainsAny(v.Skeleton(), "/?&")
		first.Within = append(slices.Clip(first.Within), whole)
		return v
	})
}

// aloneIn returns the piece as all that an operand holds.
func (p Piece) aloneIn(operand Operand) Piece {
	switch operand.Steps = len(p.Steps); {
	case operand.IsArgument:
		p.Arguments = append(slices.Clip(p.Arguments), operand)
	case operand.Site.IsImported():
		p.Foreign = cmp.Or(p.Foreign, &operand)
	case !p.Operand.Site.Pos.IsValid() && p.Foreign == nil:
		p.Operand = operand
	default:
		p.Within = append(slices.Clip(p.Within), operand)
	}
	return p
}

// partOfValueIn returns the piece as a part of the one value that an operand holds. The escaper goes around all of that.
func (p Piece) partOfValueIn(operand Operand) Piece {
	if p.Operand.Site.Pos.IsValid() && !operand.IsArgument {
		p.Within, p.Operand = append(slices.Clip(p.Within), p.Operand), Operand{}
	}
	if !operand.IsArgument {
		p.Foreign, p.IsPartOfValue = nil, true
	}
	return p.aloneIn(operand)
}

// inOneValue are the bytes by which the parts of one value are joined, and no parts of a URL.
var inOneValue = pct.Component.Kept().Union(pct.SetOf(" "))

// isOneValue reports whether the pieces are joined by such bytes, and none is escaped. Two holes with nothing between may be base + route.
func (v Variant) isOneValue() bool {
	hasLiteral := false
	for _, p := range v.Pieces {
		if p.IsLiteral() && !inOneValue.HasAll(p.Literal) || p.Root.IsGap() || p.State().Coding == term.Escaped {
			return false
		}
		hasLiteral = hasLiteral || p.IsLiteral()
	}
	return hasLiteral
}
