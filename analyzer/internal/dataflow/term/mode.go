package term

import (
	"cmp"
	"strconv"

	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
	"github.com/urlencvet/urlencvet/pct"
)

// modes gives each mode of pct the places whose escaper and decoder do what its own do.
var modes = map[pct.Mode]struct{ escaper, decoder place.Place }{
	pct.Component: {place.Anywhere, place.Segment},
	pct.Path:      {place.Segments, place.Segment},
	pct.URL:       {place.Address, place.Address},
	pct.Form:      {place.QueryValue, place.QueryValue},
}

// NewCoded returns the Escape or Unescape of t in a mode of pct, which a caller may still have to supply.
func NewCoded(form Form, site *Site, t, mode *Term) *Term {
	return derive(Term{Form: form, Op: ByMode, Site: site, Args: []*Term{t, mode}})
}

// InMode returns what the coded text t is if its mode has a value. An unknown mode gives unknown text.
func (t *Term) InMode(mode *Term) *Term {
	number, err := strconv.Atoi(cmp.Or(mode.Str, "0"))
	places, known := modes[pct.Mode(number)]
	switch {
	case !mode.IsConstant() || err != nil || !known:
		return NewUnknown("", t.shape)
	case t.Form == Escape:
		return NewEscape(places.escaper, 0, t.Site, t.Args[0])
	}
	return NewUnescape(places.decoder, t.Site, t.Args[0])
}
