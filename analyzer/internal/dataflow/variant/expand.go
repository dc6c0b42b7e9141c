package variant

import (
	"slices"
	"time"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/kind"
)

// MaxVariants bounds the ways of turning out that are kept for one text, besides those with a site of their own.
const MaxVariants = 16

// Expand returns the ways that a text can turn out. Parts that are still
// symbolic count as unknown.
func Expand(t *term.Term) []Variant {
	if t.Op == term.ByMode {
		return Expand(term.Unbox(t.Args[1]).MapOptions(t.InMode))
	}
	switch t.Form {
	case term.Never:
		return nil
	case term.Const, term.Number:
		return literal(t)
	case term.Unknown, term.Source:
		return []Variant{{Pieces: []Piece{{Root: t}}}}
	case term.Concat:
		return expandConcat(t.Args)
	case term.Choice:
		return expandChoice(t.Args)
	case term.Guarded:
		return expandGuarded(t.Args[0], Expand(t.Args[1]))
	case term.Escape:
		return mapAll(Expand(t.Args[0]), func(v Variant) Variant { return v.escape(stepOf(t)) })
	case term.Unescape:
		return mapAll(Expand(t.Args[0]), func(v Variant) Variant { return v.then(stepOf(t)) })
	case term.Replace:
		return expandReplace(t)
	case term.Edit:
		return expandEdit(t)
	case term.Format:
		return expandFormat(t)
	case term.Join:
		return expandJoin(t.Args[0], t.Args[1])
	case term.Time:
		return Expand(timeText(t))
	case term.Render:
		return Expand(t.Rendered())
	case term.Placed:
		return asOperand(Expand(t.Args[0]), Operand{Site: *t.Site, Index: t.Int, IsArgument: t.Op == term.Given})
	case term.Held:
		return Expand(t.Args[0])
	case term.Box:
		return Expand(t.Args[1])
	}
	return Expand(term.NewUnknown("", t.Shape()))
}

func literal(t *term.Term) []Variant {
	if t.IsZero() {
		return []Variant{{}}
	}
	if t.Form == term.Number {
		t = term.NewConst(t.Str)
	}
	return []Variant{{Pieces: []Piece{{Root: t, Plain: t.Str, Literal: t.Str}}}}
}

func stepOf(t *term.Term) Step {
	step := Step{Form: t.Form, Op: t.Op, Place: t.Place}
	if t.Site != nil {
		step.Site = *t.Site
	}
	return step
}

// ConstantOf returns the one text that t can be.
func ConstantOf(t *term.Term) (string, bool) {
	if variants := Expand(t); len(variants) == 1 {
		return variants[0].constant()
	}
	return "", false
}

func expandConcat(parts []*term.Term) []Variant {
	variants := []Variant{{}}
	for _, part := range parts {
		variants = extend(variants, Expand(part))
	}
	return variants
}

func expandGuarded(cond *term.Term, variants []Variant) (out []Variant) {
	if !term.IsFlag(cond) {
		return guarded([]*term.Term{cond}, term.TestsState(cond), variants)
	}
	guards, exact := term.Ways(cond)
	for i := range guards {
		out = append(out, guarded(append(slices.Clip(guards[i]), cond), !exact[i], variants)...)
	}
	return covering(out)
}

// guarded returns the variants that can go with the conditions.
func guarded(conds []*term.Term, testsState bool, variants []Variant) []Variant {
	variants = product([]Variant{{guards: conds}}, variants)
	if !testsState {
		return variants
	}
	return mapAll(variants, func(v Variant) Variant {
		return v.mapPieces(func(p Piece) Piece {
			p.Guarded = true
			return p
		})
	})
}

func expandChoice(options []*term.Term) (variants []Variant) {
	var states []int
	for _, option := range options {
		for _, v := range Expand(option) {
			variants = append(variants, v)
			if state := v.states(); state != 0 && !slices.Contains(states, state) {
				states = append(states, state)
			}
		}
	}
	variants = covering(variants)
	if len(states) < 2 {
		return variants
	}
	recoded := map[uint64]bool{} // the values that some branch escapes or decodes
	for _, v := range variants {
		for _, p := range v.Pieces {
			recoded[p.Root.Shape()] = recoded[p.Root.Shape()] || slices.ContainsFunc(p.Steps, Step.IsEscaper) || slices.ContainsFunc(p.Steps, Step.IsDecoder)
		}
	}
	return mapAll(variants, func(v Variant) Variant {
		return v.mapPieces(func(p Piece) Piece {
			mayBeCleaned := recoded[p.Root.Shape()] || p.Root.State != term.Made && slices.Contains(states, unknownBit)
			p.Mixed, p.Guarded, p.Replaceable = true, false, p.Replaceable || len(v.Pieces) == 1 && mayBeCleaned
			return p
		})
	})
}

// separator stands before each element of a list that is being joined.
var separator = term.NewUnknown("separator", 0)

func expandJoin(list, sep *term.Term) []Variant {
	seps := Expand(sep)
	if len(seps) != 1 {
		seps = Expand(term.Gap)
	}
	text := separated(list)
	// A loop is seen to append only one element, but it is there for more.
	_, isExact := list.Elements()
	if sep, isKnown := seps[0].constant(); !isExact && isKnown && (sep == "&" || sep != "" && list.Form == term.Choice) {
		text = term.NewConcat(text, separator, term.Anything)
	}
	return mapAll(Expand(text), func(v Variant) Variant {
		var pieces []Piece
		for i, p := range v.Pieces {
			if p.Root != separator {
				pieces = append(pieces, p)
			} else if i > 0 {
				pieces = append(pieces, seps[0].Pieces...)
			}
		}
		return Variant{pieces, v.guards}
	})
}

// separated turns a list into the text of its elements, each after a separator.
func separated(list *term.Term) *term.Term {
	return list.MapOptions(func(list *term.Term) *term.Term {
		switch {
		case list.IsZero():
			return list
		case list.Form == term.Item:
			return term.NewConcat(separator, list.Args[0])
		case list.Form == term.Concat:
			parts := make([]*term.Term, len(list.Args))
			for i, part := range list.Args {
				parts[i] = separated(part)
			}
			return term.NewConcat(parts...)
		}
		one := term.NewConcat(separator, term.Get(list, term.AnyElement, nil))
		if one.Form == term.Never {
			return term.Zero
		}
		return term.NewConcat(one, one)
	})
}

// timeText returns the text of a Time, by an example east of Greenwich unless it is in UTC.
func timeText(t *term.Term) *term.Term {
	layout, ok := ConstantOf(t.Args[1])
	if !ok {
		return term.Anything
	}
	zone := time.UTC
	notUTC := slices.ContainsFunc(t.Args[0].Options(), func(o *term.Term) bool { return o.Core().Shape() != term.UTC.Shape() && !o.IsZero() })
	if notUTC {
		zone = time.FixedZone("EET", 2*60*60)
	}
	return term.NewLike(kind.Time, t.Site, time.Date(2030, time.November, 25, 18, 30, 45, 0, zone).Format(layout))
}
