package term

// Widen returns t within its bound, and passes lose each value that it forgets.
// A record or list of known length forgets only its larger parts.
func Widen(t *Term, lose func(*Term)) *Term {
	if !t.IsOversized() {
		return t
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
	case t.Form == Record:
		return widenRecord(t, unknown, lose)
	}
	lose(t)
	return unknown
}

func widenRecord(t, unknown *Term, lose func(*Term)) *Term {
	lose(t.Args[0])
	kept, room := Term{Form: Record, Args: []*Term{unknown}}, MaxSize/2
	if !t.Has(Notable | HasHeld) {
		room = MaxRouteSize / 2
	}
	for i, name := range t.Names {
		if part := t.Args[i+1]; part.Has(Notable|HasHeld|HasSyntax) && part.size <= room {
			kept.Names, kept.Args, room = append(kept.Names, name), append(kept.Args, part), room-part.size
		} else {
			lose(part)
		}
	}
	if kept.Names == nil {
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
	for i, name := range effect.Names {
		if part := effect.Args[i+1]; part.Has(Notable|HasHeld|HasSyntax) || !part.Contains(func(t *Term) bool { return t.Form == Record }) {
			kept = With(kept, name, part)
		} else {
			lose(part)
		}
	}
	return kept
}
