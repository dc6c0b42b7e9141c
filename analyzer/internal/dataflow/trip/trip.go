// Package trip follows single values into URLs and out again, and finds those
// that do not come back as they went in.
package trip

import (
	"cmp"
	"fmt"
	"go/token"
	"regexp"
	"slices"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/variant"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
)

// A Trip is one piece of text on its way to one place. A URL that is carried
// inside another makes a trip of its own.
type Trip struct {
	variant.Piece
	place.Spot
	Use           *term.Use
	Before, After string // the skeleton around the piece

	Layers          []variant.Layer // the escapes that the receiver has to undo, innermost first
	IsBesideEscaped bool            // the code escapes another value of the same text
	Carried         bool            // the text around it is itself a value in another URL
	CarriedBy       token.Pos       // the escaper that makes it one

	carrier int // the last step that escapes it as a part of such a value, or FromSource
}

// IsCertain reports whether the text is beyond doubt a URL, or part of one.
func (t *Trip) IsCertain() bool {
	isAnyBody := t.Use.Place == place.Body && t.Place.Part() == place.Path // the name of a file that is uploaded has slashes too
	return t.Use.Kind == term.Sink && !t.Carried && !isAnyBody || t.Scheme != "" || t.IsLink
}

// Sites returns the sites that the piece came from and passed.
func (t *Trip) Sites() (sites []term.Site) {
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
func (t *Trip) StepAt(site term.Site) int {
	return slices.IndexFunc(t.Steps, func(s variant.Step) bool { return s.Site.Itself() == site.Itself() })
}

// Operands returns how many operands a Formatted use has, if that is known.
func Operands(use *term.Use) (int, bool) {
	operands, exact := use.Text.Unguarded().Args[1].Elements()
	return len(operands), exact
}

// IsInput reports whether t is text that a decoder is given.
func (t *Trip) IsInput() bool {
	return t.Use.Kind == term.Decode && !t.Carried && len(t.Steps) > 0 && t.LastStep().Form == term.Unescape
}

// LastStep returns the last of the steps, which for an input is its decoder. Without any, it returns the zero step.
func (t *Trip) LastStep() variant.Step {
	if len(t.Steps) == 0 {
		return variant.Step{}
	}
	return t.Steps[len(t.Steps)-1]
}

// InputState returns the state of an input, as its decoder meets it.
func (t *Trip) InputState() variant.State { return t.StateAt(len(t.Steps) - 1) }

// IsEscapedByAPI reports whether the API that takes t escapes it for its place, so that the caller need not.
func (t *Trip) IsEscapedByAPI() bool { return t.Use.State == term.Raw && !t.Carried }

// IsAll reports whether the piece is all of the text.
func (t *Trip) IsAll() bool { return t.Before+t.After == "" }

// Passes reports whether any of the steps matches.
func (t *Trip) Passes(match func(variant.Step) bool) bool { return slices.ContainsFunc(t.Steps, match) }

// SpotAt returns where one byte of a literal piece lands.
func (t *Trip) SpotAt(offset int) place.Spot {
	return place.Locate(t.Use.Place, t.Before+t.Literal[:offset], t.Literal[offset+1:]+t.After)
}

var visibleMarks = strings.NewReplacer(place.HoleMark, "_", place.GapMark, "…")

// String returns the source, the steps, the place and the text around it, in which • is the piece.
func (t *Trip) String() string {
	parts := []string{t.Root.String()}
	for _, step := range t.Steps {
		parts = append(parts, step.String())
	}
	parts = append(parts, fmt.Sprintf("%s of %q", cmp.Or(t.Place, "no place"), visibleMarks.Replace(t.Before+"•"+t.After)))
	return strings.Join(parts, " > ")
}

// Join returns where the piece, or some text that begins with it, is first joined to other text, in any package.
func (t *Trip) Join() variant.Operand {
	switch {
	case t.Operand.Site.Pos.IsValid():
		return t.Operand
	case t.Foreign != nil:
		return *t.Foreign
	case len(t.Within) > 0:
		return t.Within[0]
	}
	return variant.Operand{}
}

// PairsOf returns the replacements by which a layer was made, or nil if it was made another way.
func (t *Trip) PairsOf(layer variant.Layer) []string {
	if layer.Step == variant.FromSource {
		return nil
	}
	return t.Steps[layer.Step].Pairs
}

// apiRoot matches the beginning of a path that names no resource.
var apiRoot = regexp.MustCompile(`^([/\x00]|api|rest|v?[\d.]+)*$`)

// IsWholeRoute reports whether the piece is all of a path but for its base: base + "/api/v2/" + s.
func (t *Trip) IsWholeRoute() bool {
	endsPath := strings.Trim(place.UpTo(t.After, "?#"), "/"+place.HoleMark) == ""
	return endsPath && t.Place.Part() == place.Path && apiRoot.MatchString(t.Preceding)
}
