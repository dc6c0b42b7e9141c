package variant

import (
	"cmp"
	"slices"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
)

const (
	escapedBit = 1 << iota
	decodedBit
	madeBit
	unknownBit
)

// states returns a bit for each state that a hole of the variant is in.
func (v Variant) states() (bits int) {
	for _, p := range v.Pieces {
		switch {
		case p.IsLiteral() || p.Root.State == term.Made && p.Root.Site == nil:
		case len(p.State().Layers) > 0:
			bits |= escapedBit
		case p.Root.State == term.Made:
			bits |= madeBit
		case p.Root.State == term.Raw, p.Root.State == term.Plain, slices.ContainsFunc(p.Steps, Step.IsDecoder):
			bits |= decodedBit
		default:
			bits |= unknownBit
		}
	}
	return bits
}

// Agree reports whether the values, or their elements, are all in one state, and all one function or implementation if any.
func Agree(values []*term.Term) bool {
	agreed := 0
	for _, value := range values {
		isOtherFunction := value.Form == term.Func && value.ID() != values[0].ID()
		if isOtherFunction || !isOfOneType(value, values[0]) {
			return false
		}
		if value.IsContainer() {
			value = term.Get(value, term.AnyElement, nil)
		}
		for _, v := range Expand(value) {
			state := v.states()
			if state&escapedBit != 0 {
				state = v.escaping() // what is added to escaped text does not change what the field is for
			}
			if agreed = cmp.Or(agreed, state); state != 0 && state != agreed {
				return false
			}
		}
	}
	return true
}

// isOfOneType reports whether two values are no interfaces, or hold the same type.
func isOfOneType(a, b *term.Term) bool {
	options := slices.Concat(a.Options(), b.Options())
	return !slices.ContainsFunc(options, func(t *term.Term) bool {
		t, first := t.Unguarded(), options[0].Unguarded()
		return (t.Form == term.Box || first.Form == term.Box) && (t.Form != first.Form || t.Str != first.Str)
	})
}

// escaping returns the state of an escaped variant. A bare value is for the place of its escaper.
func (v Variant) escaping() int {
	if len(v.Pieces) == 1 && slices.ContainsFunc(v.Pieces[0].Steps, func(s Step) bool { return s.Place.PlusIsSpace() }) {
		return -escapedBit
	}
	return escapedBit
}
