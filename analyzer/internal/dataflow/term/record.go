package term

import (
	"slices"
	"strconv"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
)

// Names of the parts of a list or map. A field goes by its own name.
const (
	AnyElement = "[]"
	AnyKey     = "[key]"
)

// Index names an element of a list.
func Index(i int) string { return "[" + strconv.Itoa(i) }

// Key names the element of a map under key.
func Key(key *Term) string {
	if key.Form != Const {
		return AnyElement
	}
	return "[=" + key.Str
}

// KeyOf is the inverse of Key.
func KeyOf(name string) (key string, ok bool) { return strings.CutPrefix(name, "[=") }

func isElement(name string) bool { return strings.HasPrefix(name, "[") }

func (t *Term) base() *Term { return t.inside(Record) }

// entry returns the part that a record replaces, or nil.
func (t *Term) entry(name string) *Term {
	if i := slices.Index(t.Parts, name); i >= 0 && t.Form == Record {
		return t.Args[i+1]
	}
	return nil
}

// Get returns a part of t. Where nothing is known of t, the part is fallback,
// unless that is nil.
func Get(t *Term, name string, fallback *Term) *Term {
	return t.MapOptions(func(t *Term) *Term { return get(t, name, fallback) })
}

func get(t *Term, name string, fallback *Term) *Term {
	switch {
	case t.Form == Box || t.Form == Placed:
		return Get(t.Args[0], name, fallback)
	case t.Form == Record && isElement(name):
		return recordElement(t, name, fallback)
	case t.Form == Record:
		if part := t.entry(name); part != nil {
			return Release(withFallback(part, name, fallback))
		}
		return Get(t.Args[0], name, fallback)
	case t.IsZero() && !isElement(name):
		return t
	case t.IsSymbolic() && t.depth() < MaxDepth:
		return newSelect(t, name, fallback)
	case t.Form == Func && name == AnyElement:
		return t.yielded()
	case isElement(name) && t.isList():
		return listElement(t, name)
	case t.Form == Source && isElement(name): // r.URL.Query().Get("q")
		return t.renewed(Hash(name)).Under(name)
	case fallback != nil && fallback.Form == Source && t.Origin == Requested:
		return fallback.renewed(t.shape).From(Requested)
	case t.Origin == Posted, t.Origin == Answered: // whatever else the package stores in such a field
		if fallback == nil || fallback.Form == Shared {
			return NewUnknown(label(t, name), mixString(t.shape, name)).From(t.Origin)
		}
		return fallback.renewed(t.shape)
	case fallback != nil:
		return fallback.renewed(t.shape)
	case t.Form == Source:
		return t.renewed(Hash(name)).Under(name)
	}
	return NewUnknown(label(t, name), mixString(t.shape, name))
}

// withFallback returns a field of a record with the fallback that a join,
// which does not know the field's type, left out on branches that did not write it.
func withFallback(part *Term, name string, fallback *Term) *Term {
	if fallback == nil || part.Form != Choice {
		return part
	}
	return part.MapOptions(func(t *Term) *Term {
		switch {
		case t.Form == Select && t.Str == name && len(t.Args) == 1:
			return newSelect(t.Args[0], name, fallback)
		case t.Form == Unknown && t.Str == name:
			return fallback.renewed(t.shape)
		}
		return t
	})
}

// depth returns how many parts down a Select is.
func (t *Term) depth() (n int) {
	for ; t.Form == Select; t = t.Args[0] {
		n++
	}
	return n
}

func newSelect(t *Term, name string, fallback *Term) *Term {
	args := []*Term{t}
	if fallback != nil {
		args = append(args, fallback)
	}
	return seal(Term{Form: Select, Str: name, Args: args})
}

// label names the part of an unknown value.
func label(t *Term, name string) string {
	if key, ok := KeyOf(name); ok {
		return key
	}
	if isElement(name) {
		return t.Str
	}
	return name
}

// Release returns text that is read back from the slot that held it.
func Release(t *Term) *Term {
	return t.MapOptions(func(t *Term) *Term { return t.inside(Held) })
}

func recordElement(record *Term, name string, fallback *Term) *Term {
	var options []*Term
	for i, entry := range record.Parts {
		aliases := entry != AnyKey && name != AnyKey && (entry == AnyElement || name == AnyElement)
		if entry == name || isElement(entry) && aliases {
			options = append(options, Release(record.Args[i+1]))
		} else if key, ok := KeyOf(entry); ok && name == AnyKey {
			options = append(options, NewConst(key))
		}
	}
	if name == AnyElement || name == AnyKey || record.entry(name) == nil {
		options = append(options, Get(record.Args[0], name, fallback))
	}
	return NewChoice(options...)
}

// With returns t with a part replaced. AnyElement and AnyKey add to what is there.
func With(t *Term, name string, part *Term) *Term {
	if t.Form == Box {
		return t.with(With(t.Args[0], name, part), t.Args[1])
	}
	// In a list of unknown length, a constant index is a part like any other: match[3] = s.
	isFixedInMany := t.Form == Many && name != AnyElement && t.Args[0].Form != Never
	if isElement(name) && t.isList() && !t.IsZero() && !isFixedInMany {
		return listWith(t, name, part)
	}
	record := Term{Form: Record, Args: []*Term{t}}
	if t.Form == Record {
		record.Parts, record.Args = t.Parts, slices.Clone(t.Args)
	}
	switch i := slices.Index(record.Parts, name); {
	case i < 0:
		record.Parts, record.Args = append(slices.Clip(record.Parts), name), append(record.Args, part)
	case name == AnyElement || name == AnyKey:
		record.Args[i+1] = NewChoice(record.Args[i+1], part)
	default:
		record.Args[i+1] = part
	}
	return seal(record)
}

// Part returns a part of t that is about to be updated, with its slots still marked.
func Part(t *Term, name string, fallback *Term) *Term {
	if part := t.entry(name); part != nil {
		return part
	}
	if part := Get(t, name, fallback); part.Form != Never {
		return part
	}
	return Zero
}

// Loosen returns t after code out of sight may have filled in its zero parts.
func Loosen(t, unknown *Term) *Term {
	switch {
	case t.IsConstant():
		return unknown
	case t.Form == Record && t.Args[0].IsZero():
		return t.with(append([]*Term{unknown}, t.Args[1:]...)...)
	}
	return t
}

// Entry returns the part of t that was written last, or nil.
func Entry(t *Term, name string) *Term {
	if part := t.entry(name); part != nil {
		return Release(part)
	}
	return nil
}

// IsContainer reports whether t is, on some branch, anything but text.
func (t *Term) IsContainer() bool {
	switch t.Form {
	case Record, Item, Many, Func, Held, Box:
		return true
	case Guarded:
		return t.Args[1].IsContainer()
	case Choice, Concat:
		return slices.ContainsFunc(t.Args, (*Term).IsContainer)
	}
	return false
}

// Bare returns a Select without its fallback.
func (t *Term) Bare() *Term { return t.with(t.Args[0]) }

// Outermost returns the first part that a Select takes on its way down.
func (t *Term) Outermost() *Term {
	for t.Args[0].Form == Select {
		t = t.Args[0]
	}
	return t.Bare()
}

// WithPair returns a map with an element under key, which it holds as heldKey.
func WithPair(m, key, heldKey, element *Term) *Term {
	if key.Form != Const {
		m = With(m, AnyKey, heldKey)
	}
	return With(m, Key(key), element)
}

// WithQueryPair returns a url.Values with a list of values under key.
func WithQueryPair(values, key, list *Term, site *Site) *Term {
	hold := func(t *Term) *Term { return NewHeld(Raw, place.QueryValue, site, t) }
	return WithPair(values, key, hold(key), hold(list))
}

// Texts returns t, or the texts in it if it is a list or struct.
func (t *Term) Texts() (texts []*Term) {
	t.Walk(func(t *Term) bool {
		if !t.IsContainer() {
			texts = append(texts, t)
		}
		return t.IsContainer()
	})
	return texts
}
