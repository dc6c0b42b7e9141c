package remedy

import (
	"slices"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/trip"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/variant"
	"github.com/urlencvet/urlencvet/analyzer/internal/source/symbol"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
)

// A copy is text that a call of its own escapes for something that is no URL:
// a signature, a key, a file name or a search. If it is the second copy of a
// text in a URL, the two have to be spelled alike.

// A likeness is what a copy shares with the text of a URL: the escaper, and one thing more.
type likeness struct {
	escaper symbol.Symbol
	more    any // a label, the declaration, or one of the traits below
}

type copyTrait uint8

const (
	sought copyTrait = iota // it is looked for in other text, with no route of its own
	kept                    // it stays in sight
)

// A keptLabel is that of a copy which stays in sight.
type keptLabel string

// findCopies returns the escapers of the copies, by each of their likenesses.
func (a *Advisor) findCopies() map[likeness][]term.Site {
	copies := map[likeness][]term.Site{}
	for t := range ownTrips(a.index.Trips, a.index.SideTrips()) {
		isKept := slices.Contains([]term.UseKind{term.Sign, term.Identify, term.Seek, term.Mask}, t.Use.Kind)
		if len(t.Layers) == 0 || t.Layers[0].Step == variant.FromSource || !isKept && isKnownUse(t) {
			continue
		}
		// A URL that is also a key is one text, and changes as one.
		escaper := t.Layers[0].Site.Itself()
		if escaper.IsImported() || a.index.Any(isCertain, escaper) {
			continue
		}
		route := label(t.Before)
		traits := []any{route}
		if t.Use.Kind != term.Leave {
			traits = append(traits, kept, keptLabel(route), a.edit.DeclarationAt(escaper.Pos))
		}
		if route == "" && (t.Use.Kind == term.Seek || t.Use.Kind == term.Mask) {
			traits = append(traits, sought)
		}
		for _, trait := range traits {
			// Two are enough, since one of them is not the escaper that is to change.
			if key := (likeness{escaper.Symbol, trait}); len(copies[key]) < 2 && !slices.Contains(copies[key], escaper) {
				copies[key] = append(copies[key], escaper)
			}
		}
	}
	return copies
}

var isCertain = &trip.Question{Picks: func(t *trip.Trip, _ term.Site) bool { return t.IsCertain() }}

// label returns the last word of a skeleton.
func label(skeleton string) string {
	skeleton = strings.TrimRight(skeleton, "/="+place.HoleMark)
	return skeleton[strings.LastIndexAny(skeleton, "/?& \n"+place.HoleMark)+1:]
}

// copyLike returns the line of another call of the escaper at a site that makes a copy with one of the traits, or nothing.
func (a *Advisor) copyLike(site term.Site, traits ...any) string {
	for _, trait := range traits {
		for _, other := range a.copies()[likeness{site.Symbol, trait}] {
			if other != site.Itself() {
				return a.where(other)
			}
		}
	}
	return ""
}

// certainCopy objects to a change at an escaper if a second copy of its text is searched for, or has the same function or route.
func (a *Advisor) certainCopy(t *trip.Trip, site term.Site) string {
	traits := []any{sought, a.edit.DeclarationAt(site.Pos)}
	if route := label(t.Before); route != "" {
		traits = append(traits, keptLabel(route))
	}
	at := a.copyLike(site, traits...)
	return unless(at == "", "a second copy of its text, escaped at "+at+", may have to change too")
}

// possibleCopy returns the assumption for a change at an escaper, if other text of the package may be a second copy.
func (a *Advisor) possibleCopy(t *trip.Trip, site term.Site) string {
	traits := []any{kept}
	if route := label(t.Before); route != "" {
		traits = []any{route, keptLabel("")}
	}
	at := a.copyLike(site, traits...)
	return unless(at == "", "the text that is escaped at "+at+" need not be spelled alike")
}

// bareCopy objects to escaping t if the package masks that value, or signs a second copy of the text around it.
func (a *Advisor) bareCopy(t *trip.Trip) string {
	for other := range ownTrips(a.index.SideTrips()) {
		switch {
		case t.IsLiteral() || len(other.Layers) > 0 || !isSameValue(t, other):
		case other.Use.Kind == term.Mask: // strings.ReplaceAll(output, password, "****")
			return "the value is masked elsewhere as it is spelled now"
		case other.Use.Kind == term.Sign && strings.ContainsAny(other.Before, "/="):
			return "a second copy of the text is signed as it is spelled now"
		}
	}
	return ""
}

// isSameValue reports whether two trips begin with a value of the same name, from the same API and key.
func isSameValue(a, b *trip.Trip) bool {
	return a.Root.Form == b.Root.Form && a.Root.Str == b.Root.Str && a.Root.Key == b.Root.Key
}
