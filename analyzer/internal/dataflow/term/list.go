package term

import (
	"strconv"
)

// NewList returns a list of exactly these elements.
func NewList(elements ...*Term) *Term {
	items := make([]*Term, len(elements))
	for i, element := range elements {
		items[i] = seal(Term{Form: Item, Args: []*Term{element}})
	}
	return NewConcat(items...)
}

// NewMany returns a list of unknown length.
func NewMany(element *Term) *Term { return seal(Term{Form: Many, Args: []*Term{element}}) }

// Elements returns the elements of a list, if each of them is known.
func (t *Term) Elements() (elements []*Term, ok bool) {
	for _, part := range t.parts() {
		if part.Form != Item {
			return nil, false
		}
		elements = append(elements, part.Args[0])
	}
	return elements, true
}

// NewDrop returns a list without its first n elements.
func NewDrop(list *Term, n int) *Term {
	return list.MapOptions(func(list *Term) *Term {
		if list.IsSymbolic() {
			return seal(Term{Form: Drop, Int: n, Args: []*Term{list}})
		}
		parts := list.parts()
		for i := 0; i < n && len(parts) > 0 && parts[0].Form == Item; i++ {
			parts = parts[1:]
		}
		return NewConcat(parts...)
	})
}

func (t *Term) isList() bool {
	return t.Form == Item || t.Form == Many || t.Form == Concat || t.IsZero()
}

func listElement(list *Term, name string) *Term {
	parts := list.parts()
	if i, err := strconv.Atoi(name[1:]); err == nil {
		for ; len(parts) > 0 && parts[0].Form == Item; i, parts = i-1, parts[1:] {
			if i == 0 {
				return Release(parts[0].Args[0])
			}
		}
	}
	options := make([]*Term, len(parts))
	for i, part := range parts {
		if part.Form == Item || part.Form == Many {
			options[i] = Release(part.Args[0])
			if options[i].Form == Record && len(parts) <= maxRows {
				options[i] = Under(rowConditions(list, i, len(parts)), options[i])
			}
		} else if part.Form == Const {
			options[i] = Anything
		} else {
			options[i] = Get(part, AnyElement, nil)
		}
	}
	return NewChoice(options...)
}

// maxRows bounds the tables whose rows are kept apart.
const maxRows = 16

// rowConditions returns conditions that hold for only one of n rows, so that
// the fields of different rows never meet. There is one for each bit of its index.
func rowConditions(table *Term, row, n int) (conds []*Term) {
	for bit := 1; bit < n; bit <<= 1 {
		cond := NewUnknown("", Mix(table.shape, uint64(bit)))
		if row&bit == 0 {
			cond = NewNot(cond)
		}
		conds = append(conds, cond)
	}
	return conds
}

func listWith(list *Term, name string, element *Term) *Term {
	elements, exact := list.Elements()
	if i, err := strconv.Atoi(name[1:]); exact && err == nil && i >= 0 && i < len(elements) {
		elements[i] = element
		return NewList(elements...)
	}
	return NewMany(NewChoice(Get(list, AnyElement, nil), element))
}

// Distinct returns a part of some text as a value of its own, so that what a test shows of one element is not taken for all.
func Distinct(element *Term, identity uint64) *Term {
	return element.MapOptions(func(t *Term) *Term {
		if t.Form != Edit {
			return t
		}
		if t.Op.Narrows() {
			return t.with(Distinct(t.Args[0], identity), t.Args[1])
		}
		c := *t
		c.Identity = identity
		return seal(c)
	})
}
