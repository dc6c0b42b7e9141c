// Package trip follows single values into URLs and out again, and finds those
// that do not come back as they went in.
package trip

import (
	"slices"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/position"
	"github.com/urlencvet/urlencvet/analyzer/internal/text"
)

// A Trip is one piece of text on its way to one place. A URL that is carried
// inside another makes a trip of its own.
type Trip struct {
	text.Piece
	position.Spot
	Use           *text.Use
	Before, After string // the skeleton around the piece

	Layers  []Layer // the escapes that the receiver has to undo, innermost first
	Carried bool    // the text around it is itself a value in another URL
}

// A Layer is one escaping of a value.
type Layer struct {
	Site  text.Site
	Place text.Place // whose escaper it was
	Step  int        // its index among the steps, or FromSource

	Carrier bool // it wraps a whole URL, query or path as one value
}

// FromSource is the step of a layer that the text had when an API returned it.
const FromSource = -1

// IsCertain reports whether the text is beyond doubt a URL, or part of one.
func (t *Trip) IsCertain() bool { return t.Use.Kind == text.Take && !t.Carried || t.Scheme != "" }

// IsExplained reports whether the piece has another state on another branch,
// and a test may have told the two apart.
func (t *Trip) IsExplained() bool {
	return t.Guarded && (t.Mixed || t.Root.Place == text.Segment)
}

// Sites returns the sites that the piece came from and passed.
func (t *Trip) Sites() (sites []text.Site) {
	if t.Root.Site != nil {
		sites = append(sites, *t.Root.Site)
	}
	for _, step := range t.Steps {
		if step.Site.Pos.IsValid() {
			sites = append(sites, step.Site)
		}
	}
	return sites
}

// StepAt returns the index of the first step at a site, or FromSource.
func (t *Trip) StepAt(site text.Site) int {
	return slices.IndexFunc(t.Steps, func(s text.Step) bool { return s.Site.Origin() == site.Origin() })
}

// tripsOf returns the trips of the text in a use.
func (a *Atlas) tripsOf(use *text.Use) (trips []*Trip) {
	t, start := use.Text, use.Place
	switch {
	case use.Kind == text.Formatted:
		t = formatOf(t)
	case use.State == text.Raw && start != text.Verbatim:
		start = valuePlace(start)
		t = text.NewEscape(start, 0, &use.Site, t)
	}
	for _, run := range text.Expand(t) {
		a.noteCompounds(run)
		run = run.JoinLiterals()
		run.Around(func(i int, before, after string) {
			if !isTelling(run.Pieces[i]) && use.Kind != text.Mask {
				return
			}
			trip := &Trip{Piece: run.Pieces[i], Use: use, Before: before, After: after}
			switch {
			case use.State == text.Raw:
				trip.Place = start
			case use.Kind != text.Decode && use.Kind != text.Formatted && use.Kind.IsFollowed():
				trip.Spot = position.Locate(start, before, after)
			}
			if trip.Place == text.FirstSegment && use.NeedsScheme() {
				trip.Place = text.Path // the base is only not seen
			}
			if trip.Place == text.LibpqPassword && use.IsReadByNetURL() {
				trip.Place = text.Password
			}
			trips = append(trips, trip.peel()...)
		})
	}
	return trips
}

// formatOf returns the format of a Format.
func formatOf(t *text.Term) *text.Term {
	if t.Kind == text.Guarded {
		return text.NewGuarded(t.Args[0], formatOf(t.Args[1]))
	}
	return t.Args[0]
}

// valuePlace returns where an API that escapes for a place puts one value.
func valuePlace(place text.Place) text.Place {
	switch place {
	case text.URL, text.CopySource:
		return text.Path
	case text.Query, text.Body, text.DSN:
		return text.QueryValue
	}
	return place
}

// isTelling reports whether any rule could be about the piece.
func isTelling(p text.Piece) bool {
	return len(p.Steps) > 0 || p.Root.Site != nil || p.Operand.Site.Pos.IsValid()
}

// peel works out the layers, and returns t after the trips of the URLs that it carries.
func (t *Trip) peel() (trips []*Trip) {
	if t.Root.State == text.Escaped {
		untouched := slices.IndexFunc(t.Steps, func(s text.Step) bool { return s.Kind == text.Escape || s.Kind == text.Unescape })
		if untouched < 0 {
			untouched = len(t.Steps)
		}
		t.Layers = []Layer{{Site: *t.Root.Site, Place: t.OriginAt(untouched).Place, Step: FromSource}}
	}
	for i, step := range t.Steps {
		switch {
		case step.Kind == text.Unescape && len(t.Layers) > 0:
			t.Layers = slices.Clone(t.Layers[:len(t.Layers)-1])
		case step.Kind == text.Escape:
			inner := &Trip{Piece: t.Piece, Use: t.Use, Before: step.Before, After: step.After, Layers: t.Layers, Carried: true}
			inner.Steps, inner.Spot = t.Steps[:i], position.Locate("", step.Before, step.After)
			carrier := t.carries(step, inner)
			if carrier {
				trips, t.Layers = append(trips, inner), nil
			}
			t.Layers = append(slices.Clip(t.Layers), Layer{step.Site, step.Place, i, carrier})
		}
	}
	return append(trips, t)
}

// carries reports whether an escape wraps a whole URL, query or path as one value.
func (t *Trip) carries(escape text.Step, inner *Trip) bool {
	if !escape.Place.IsForOneValue() {
		return false
	}
	var had text.Place
	if len(inner.Layers) > 0 {
		had = inner.OriginAt(len(inner.Steps)).Place
	}
	skeleton := escape.Before + escape.After
	if had == text.URL || had == text.Query || inner.Scheme != "" || strings.ContainsAny(skeleton, "?=") {
		return true
	}
	inPath := t.Place == text.Path || t.Place == text.Segment
	return !inPath && (had == text.Path || strings.Contains(skeleton, "/"))
}

// Operands returns how many operands a Formatted use has, if that is known.
func Operands(use *text.Use) (int, bool) {
	operands, exact := use.Text.Unguarded().Args[1].Elements()
	return len(operands), exact
}

// IsAloneIn reports whether an escaper was given the piece and nothing else.
func (t *Trip) IsAloneIn(layer Layer) bool {
	return layer.Step != FromSource && t.Steps[layer.Step].Before+t.Steps[layer.Step].After == ""
}

// Rewraps reports whether the escaper at step outer was given just what the one at inner returned.
func (t *Trip) Rewraps(inner, outer int) bool {
	first, second := t.Steps[inner], t.Steps[outer]
	around, _ := first.Place.Decode(second.Before + second.After)
	return around == first.Before+first.After
}

// HasLayer reports whether the escaper at a site put on one of the layers.
func (t *Trip) HasLayer(site text.Site) bool {
	return slices.ContainsFunc(t.Layers, func(l Layer) bool { return l.Site.Origin() == site.Origin() })
}

// IsInput reports whether t is text that a decoder is given.
func (t *Trip) IsInput() bool {
	return t.Use.Kind == text.Decode && !t.Carried && len(t.Steps) > 0 && t.LastStep().Kind == text.Unescape
}

// LastStep returns the last of the steps, which for an input is its decoder.
func (t *Trip) LastStep() text.Step { return t.Steps[len(t.Steps)-1] }

// InputOrigin returns the origin of an input, as its decoder meets it.
func (t *Trip) InputOrigin() Origin { return t.OriginAt(len(t.Steps) - 1) }
