// Package variant works out the ways that a text can turn out: each a row of literals and holes, with the steps that each has passed.
package variant

import (
	"slices"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
)

// A Variant is one way that a text can turn out.
type Variant struct {
	Pieces []Piece
	guards []*term.Term
}

// Around calls visit for each piece, with the skeleton on either side of it.
func (v Variant) Around(visit func(i int, before, after string)) {
	skeleton, at := v.Skeleton(), 0
	for i, p := range v.Pieces {
		end := at + len(p.mark())
		visit(i, skeleton[:at], skeleton[end:])
		at = end
	}
}

// Skeleton returns the literals of the variant, with marks for the rest.
func (v Variant) Skeleton() string {
	var b strings.Builder
	for _, p := range v.Pieces {
		b.WriteString(p.mark())
	}
	return b.String()
}

// constant returns the text of a variant that has no holes.
func (v Variant) constant() (string, bool) {
	return v.Skeleton(), !slices.ContainsFunc(v.Pieces, func(p Piece) bool { return !p.IsLiteral() })
}

// mapPieces returns the variant with f applied to each piece.
func (v Variant) mapPieces(f func(Piece) Piece) Variant {
	pieces := make([]Piece, len(v.Pieces))
	for i, p := range v.Pieces {
		pieces[i] = f(p)
	}
	return Variant{pieces, v.guards}
}

func mapAll(variants []Variant, f func(Variant) Variant) []Variant {
	for i, v := range variants {
		variants[i] = f(v)
	}
	return variants
}

func flatMap(variants []Variant, f func(Variant) []Variant) (out []Variant) {
	for _, v := range variants {
		out = append(out, product([]Variant{{guards: v.guards}}, f(v))...)
	}
	return covering(out)
}

func (v Variant) then(step Step) Variant {
	return v.mapPieces(func(p Piece) Piece { return p.then(step) })
}

func (v Variant) escape(step Step) Variant {
	pieces := slices.Clone(v.Pieces)
	v.Around(func(i int, before, after string) {
		if p := pieces[i]; step.Op != term.Lenient || !p.IsLiteral() && len(p.State().Layers) == 0 {
			step.Before, step.After = before, after
			pieces[i] = pieces[i].then(step)
		}
	})
	return Variant{pieces, v.guards}
}

// extend is product for variants that nothing else refers to, which can grow in place.
func extend(variants, next []Variant) []Variant {
	if len(next) != 1 || next[0].guards != nil {
		return product(variants, next)
	}
	for i := range variants {
		variants[i].Pieces = append(variants[i].Pieces, next[0].Pieces...)
	}
	return variants
}

// product returns each left variant followed by each right one that can go with it.
// If those are too many, it returns enough of them to hold each variant once.
func product(left, right []Variant) (out []Variant) {
	all := len(left)*len(right) <= MaxVariants
	used := make([]bool, len(right))
	for i, l := range left {
		for j := range right {
			if j = (i + j) % len(right); l.agrees(right[j]) {
				out, used[j] = append(out, l.followedBy(right[j])), true
				if !all {
					break
				}
			}
		}
	}
	for j, v := range right {
		if i := slices.IndexFunc(left, v.agrees); !used[j] && i >= 0 {
			out = append(out, left[i].followedBy(v))
		}
	}
	return covering(out)
}

func (v Variant) followedBy(next Variant) Variant {
	return Variant{joined(v.Pieces, next.Pieces), joined(v.guards, next.guards)}
}

// joined is slices.Concat that copies nothing if it can return one of the lists.
func joined[E any](a, b []E) []E {
	switch {
	case len(a) == 0:
		return slices.Clip(b)
	case len(b) == 0:
		return slices.Clip(a)
	}
	return slices.Concat(a, b)
}

// agrees reports whether the conditions of both variants can hold at once.
func (v Variant) agrees(other Variant) bool {
	for _, a := range v.guards {
		for _, b := range other.guards {
			if denies(a, b) || denies(b, a) {
				return false
			}
		}
	}
	return true
}

func denies(a, b *term.Term) bool { return a.Form == term.Not && a.Args[0].Shape() == b.Shape() }

// covering returns the first few variants, and each other that has a site which none before it has.
func covering(variants []Variant) []Variant {
	if len(variants) <= MaxVariants {
		return variants
	}
	seen, kept := map[term.Site]bool{}, 0
	return slices.DeleteFunc(variants, func(v Variant) bool {
		before := len(seen)
		for _, p := range v.Pieces {
			if p.Root.Site != nil {
				seen[*p.Root.Site] = true
			}
			for _, step := range p.Steps {
				seen[step.Site] = true
			}
		}
		kept++
		return kept > MaxVariants && len(seen) == before
	})
}
