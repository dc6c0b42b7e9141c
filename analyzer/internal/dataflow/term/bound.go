package term

import (
	"slices"
	"strings"
)

// Widen returns t within its bound, and passes lose each value that it forgets.
// A record or list of known length forgets only its larger parts.
func Widen(t *Term, lose func(*Term)) *Term {
	if !t.IsOversized() {
		return t
	}
	if lighter := withoutInputs(t, lose); lighter != nil {
		return lighter
	}
	unknown := NewUnknown("", t.shape)
	elements, exact := t.Elements()
	switch {
	case exact && len(elements) <= MaxPlainSize:
		// The operands of a format count for what they are together.
		for i, element := range elements {
			elements[i] = Widen(element, lose)
		}
		if list := NewList(elements...); list.size <= MaxSize {
			return list
		}
	case t.Form == Choice && t.Has(Notable) && !t.IsContainer():
		return widenChoice(t, unknown, lose)
	case t.Form == Record:
		return widenRecord(t, unknown, lose)
	case t.Form == Concat && t.Has(HasSyntax) && !t.IsContainer():
		lose(t)
		return widenText(t)
	}
	lose(t)
	return unknown
}

// withoutInputs returns an escaped text without the large values that it was cut or escaped from, if that is enough. So it stays escaped.
func withoutInputs(t *Term, lose func(*Term)) *Term {
	if !t.Has(HasEscape) || t.size > 8*MaxSize || t.IsContainer() {
		return nil
	}
	var inputs []*Term
	lighter := rewrite(t, Informative|HasLocal, func(t *Term) *Term {
		if t.Form != Escape && !t.Op.Cuts() {
			return nil
		}
		input := t.Args[0]
		if input.size <= MaxPlainSize || input.Has(HasEscape) || input.IsContainer() {
			return nil
		}
		inputs = append(inputs, input)
		return t.with(slices.Concat([]*Term{NewUnknown("", input.shape)}, t.Args[1:])...)
	})
	if lighter.IsOversized() {
		return nil
	}
	for _, input := range NewChoice(inputs...).Options() {
		lose(input)
	}
	return lighter
}

// widenChoice keeps one option of each sort, as of a switch with a thousand cases.
func widenChoice(t, unknown *Term, lose func(*Term)) *Term {
	for _, option := range t.Args {
		lose(option)
	}
	if kept := NewChoice(OnePerSort(t.Args)...); kept.size <= MaxRouteSize {
		return kept
	}
	return unknown
}

// widenText keeps how a long text begins, and so the places of what callers put there, and of what is appended.
func widenText(t *Term) *Term {
	kept, room := 0, MaxRouteSize/2
	for ; t.Args[kept].size <= room; kept++ {
		room -= t.Args[kept].size
	}
	rest := Gap
	if NewConcat(t.Args[:kept]...).isInQuery() && !t.Contains(holds("#")) {
		rest = Anything // more parameters
	}
	return NewConcat(append(slices.Clip(t.Args[:kept]), rest)...)
}

// isInQuery reports whether a text has a "?" on every branch.
func (t *Term) isInQuery() bool { return slices.ContainsFunc(t.parts(), holds("?")) }

func holds(delimiter string) func(*Term) bool {
	return func(t *Term) bool { return t.Form == Const && strings.Contains(t.Str, delimiter) }
}

func widenRecord(t, unknown *Term, lose func(*Term)) *Term {
	lose(t.Args[0])
	kept, room := Term{Form: Record, Args: []*Term{unknown}}, MaxSize/2
	if !t.Has(Notable | HasHeld) {
		room = MaxRouteSize / 2
	}
	for i, name := range t.Parts {
		if part := t.Args[i+1]; part.Has(Notable|HasHeld|HasSyntax) && part.size <= room {
			kept.Parts, kept.Args, room = append(kept.Parts, name), append(kept.Args, part), room-part.size
		} else {
			lose(part)
		}
	}
	if kept.Parts == nil {
		return unknown
	}
	return seal(kept)
}

// Bounds on what is tracked. Past them a value counts as unknown.
const (
	MaxSize      = 600     // terms in a value that holds escaped, decoded or generated text
	MaxRouteSize = 120     // in one that only holds the literals of a route
	MaxPlainSize = 32      // in any other
	MaxDepth     = 5       // fields and elements below a parameter
	MaxLiteral   = 8 << 10 // bytes in one constant
)

// IsOversized reports whether t is past the bound for what it holds.
func (t *Term) IsOversized() bool {
	switch {
	case t.Has(Notable | HasHeld):
		return t.size > MaxSize
	case t.Has(HasSyntax):
		return t.size > MaxRouteSize
	}
	return t.size > MaxPlainSize
}

// Shallow returns what a function did to its parameter, without the changes deep
// inside it that hold nothing of a URL. It passes lose what it forgets, and
// returns the parameter itself if nothing is left.
func Shallow(effect *Term, lose func(*Term)) *Term {
	if effect.Form != Record {
		return effect
	}
	kept := effect.Args[0]
	for i, name := range effect.Parts {
		if part := effect.Args[i+1]; part.Has(Notable|HasHeld|HasSyntax) || !part.Contains(func(t *Term) bool { return t.Form == Record }) {
			kept = With(kept, name, part)
		} else {
			lose(part)
		}
	}
	return kept
}

// OnePerSort returns one of each sort of value: those that pass the same escapers and decoders are alike.
func OnePerSort(values []*Term) []*Term {
	seen := map[uint64]bool{}
	return slices.DeleteFunc(slices.Clone(values), func(value *Term) bool {
		sort := uint64(value.Form)
		value.Walk(func(t *Term) bool {
			if t.Has(Notable | HasShared) {
				sort = Mix(Mix(sort, uint64(t.Form)), Hash(string(t.Place)+string(t.State)))
			}
			return true
		})
		isRepeat := seen[sort]
		seen[sort] = true
		return isRepeat
	})
}
