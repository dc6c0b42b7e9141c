package trip

import (
	"slices"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/variant"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
)

// peel works out the layers, and returns t after the trips of the URLs that it carries.
func (t *Trip) peel() (trips []*Trip) {
	t.carrier = variant.FromSource
	for i, step := range t.Steps {
		if !step.IsEscaper() {
			continue
		}
		if inner := t.before(i); t.carries(step, inner) {
			trips, t.carrier = append(trips, inner), i
		}
	}
	t.Layers = t.layersAt(len(t.Steps))
	return append(trips, t)
}

// layersAt returns those that are on the piece before a step, less those of a URL that it is carried in.
func (t *Trip) layersAt(step int) []variant.Layer {
	return slices.DeleteFunc(t.StateAt(step).Layers, func(l variant.Layer) bool { return l.Step < t.carrier })
}

// IsCarrier reports whether a layer wraps a whole URL, query or path as one value.
func (t *Trip) IsCarrier(layer variant.Layer) bool {
	return layer.Step != variant.FromSource && layer.Step == t.carrier
}

// before returns the trip into the text that the escaper at a step is given.
func (t *Trip) before(step int) *Trip {
	escaper := t.Steps[step]
	inner := &Trip{Piece: t.Piece, Use: t.Use, Before: escaper.Before, After: escaper.After, Layers: t.layersAt(step), Carried: true, CarriedBy: escaper.Site.Pos, carrier: t.carrier}
	inner.Steps, inner.Spot = t.Steps[:step], place.Locate("", escaper.Before, escaper.After)
	return inner
}

// carries reports whether an escape wraps a whole URL, query or path as one value.
func (t *Trip) carries(escape variant.Step, inner *Trip) bool {
	if !escape.Place.IsForOneValue() {
		return false
	}
	var had place.Place
	if len(inner.Layers) > 0 {
		had = inner.State().Place
	}
	switch skeleton := escape.Before + escape.After; {
	case had == place.URL, had == place.Query: // url.QueryEscape(u.String())
		return true
	case inner.Scheme != "", strings.ContainsAny(skeleton, "?="): // url.QueryEscape("/find?q=" + s)
		return true
	case t.Place == place.Path, t.Place == place.Segment, t.Place == place.PlusPath: // a path inside a path is escaped twice
		return false
	default: // "?next=" + url.QueryEscape("/items/" + s)
		return had == place.Path || strings.Contains(skeleton, "/")
	}
}

// IsAloneIn reports whether an escaper was given the piece and nothing else.
func (t *Trip) IsAloneIn(layer variant.Layer) bool {
	return layer.Step != variant.FromSource && t.Steps[layer.Step].Before+t.Steps[layer.Step].After == ""
}

// Rewraps reports whether the escaper at step outer was given just what the one at inner returned.
func (t *Trip) Rewraps(inner, outer int) bool {
	first, second := t.Steps[inner], t.Steps[outer]
	around, _ := first.Place.Decode(second.Before + second.After)
	return around == first.Before+first.After
}

// HasLayer reports whether the escaper at a site put on one of the layers.
func (t *Trip) HasLayer(site term.Site) bool {
	return slices.ContainsFunc(t.Layers, func(l variant.Layer) bool { return l.Site.Itself() == site.Itself() })
}

// IsDoubled reports whether the first two layers come of escapers for one value, the one right around the other.
func (t *Trip) IsDoubled() bool {
	if len(t.Layers) < 2 || t.Layers[0].Step == variant.FromSource {
		return false
	}
	first, second := t.Layers[0], t.Layers[1]
	return first.Place.IsForOneValue() && second.Place.IsForOneValue() && t.Rewraps(first.Step, second.Step)
}

// IsWrittenOut reports whether a layer is that of a slot such as URL.Path, as its object is printed. The slot has a trip of its own.
func (t *Trip) IsWrittenOut(layer variant.Layer) bool {
	return layer.Step != variant.FromSource && t.Steps[layer.Step].Op == term.Written
}
