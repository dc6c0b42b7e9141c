package term

import (
	"slices"
	"strconv"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/source/symbol"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/kind"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
	"github.com/urlencvet/urlencvet/pct"
)

// Terms that need no site.
var (
	Nothing      = seal(Term{Form: Never})
	Zero         = seal(Term{Form: Const})
	True         = NewNumber(1)
	Anything     = NewUnknown("", 0)
	Gap          = NewUnknown(place.GapMark, 0) // unknown text that may hold any delimiter
	RequestURL   = NewUnknown("the URL of a request", 0).From(Requested)
	RequestBody  = NewUnknown("Body", 0).From(Posted)
	ResponseBody = NewUnknown("Body", 0).From(Answered)
	Digits       = NewOfKind(kind.Number, nil)
	Alphanumeric = NewOfKind(kind.Alphanumeric, nil)
)

// NewUnknown returns a value of which only its name is known.
// Unknown values of the same identity are the same value.
func NewUnknown(name string, identity uint64) *Term {
	return seal(Term{Form: Unknown, Str: name, Identity: identity})
}

// NewConst returns a constant text.
func NewConst(s string) *Term { return NewConstAt(s, nil) }

// NewConstAt returns a constant text that a finding can point at.
func NewConstAt(s string, site *Site) *Term {
	switch {
	case s == "":
		return Zero
	case len(s) > MaxLiteral:
		return Anything
	}
	return seal(Term{Form: Const, Str: s, Site: site})
}

// NewNumber returns a constant integer.
func NewNumber(n int64) *Term {
	if n == 0 {
		return Zero
	}
	return seal(Term{Form: Number, Str: strconv.FormatInt(n, 10)})
}

// NewBool returns a constant condition.
func NewBool(b bool) *Term {
	if b {
		return True
	}
	return Zero
}

// NewParam returns a parameter of the function being summarised.
func NewParam(index int, name string) *Term {
	return seal(Term{Form: Param, Int: index, Str: name})
}

// NewShared returns whatever is stored in a field or package variable.
func NewShared(key string) *Term { return seal(Term{Form: Shared, Str: key}) }

// NewSource returns text that the API at site took from a place in a URL.
func NewSource(state State, dest place.Place, site *Site, identity uint64) *Term {
	return seal(Term{Form: Source, Str: site.Symbol.String(), State: state, Place: dest, Site: site, Identity: identity})
}

// NewOfKind returns text that is known to be of a kind, and never to have been escaped or decoded.
// Without a site, no finding can be about its source.
func NewOfKind(k kind.Kind, site *Site) *Term {
	if k.HoldsAnyByte() {
		return seal(Term{Form: Source, State: Plain, Kind: k, Site: site})
	}
	return seal(Term{Form: Source, State: Made, Kind: k, Site: site})
}

// NewPartOf returns an unknown part of a constant.
func NewPartOf(constant string) *Term {
	delimiters := slices.Collect(pct.SetOf(constant).Minus(pct.Component.Kept()).All())
	return NewLike(kind.Alphanumeric, nil, strings.Split(string(delimiters), "")...)
}

// NewLike returns generated text whose examples are worked out here, and not taken from its kind.
func NewLike(k kind.Kind, site *Site, examples ...string) *Term {
	return seal(Term{Form: Source, State: Made, Kind: k, Examples: examples, Site: site})
}

// IsGap reports whether t is unknown text that may hold any delimiter.
func (t *Term) IsGap() bool { return t.Str == place.GapMark }

// IsZero reports whether t is the zero value.
func (t *Term) IsZero() bool { return t.Form == Const && t.Str == "" }

// IsConstant reports whether t is one known text or number.
func (t *Term) IsConstant() bool { return t.Form == Const || t.Form == Number }

// renewed returns an Unknown or Source as a value of its own.
func (t *Term) renewed(salt uint64) *Term {
	if t.Form != Unknown && t.Form != Source {
		return t
	}
	c := *t
	c.Identity = Mix(c.Identity, salt)
	return seal(c)
}

// Resite returns the text that a base64 encoding makes, as made at site.
func Resite(encoding *Term, site *Site) *Term {
	return encoding.MapOptions(func(t *Term) *Term {
		if t.Form != Source || t.Site == nil {
			return t
		}
		return NewOfKind(t.Kind, &Site{Symbol: t.Site.Symbol, Pos: site.Pos})
	})
}

// OnlyHere returns a Source whose state other packages cannot rely on.
func OnlyHere(source *Term) *Term {
	c := *source
	c.IsLocal = true
	return seal(c)
}

// From returns t with an origin.
func (t *Term) From(origin Origin) *Term {
	if t.Origin == origin {
		return t
	}
	c := *t
	c.Origin = origin
	return seal(c)
}

// Under returns a Source as the value of the key that an element's name holds, if it holds one.
func (t *Term) Under(name string) *Term {
	key, ok := KeyOf(name)
	if !ok || t.State == Made {
		return t
	}
	c := *t
	c.Key = key
	return seal(c)
}

// IsSourceAt reports whether t is what a function returned, or a field held.
func (t *Term) IsSourceAt(api symbol.Symbol) bool {
	return t.Form == Source && t.Site != nil && t.Site.Symbol == api
}

// IsParam reports whether t is the parameter with that index.
func (t *Term) IsParam(index int) bool { return t.Form == Param && t.Int == index }
