package remedy

import (
	"slices"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/place"
	"github.com/urlencvet/urlencvet/analyzer/internal/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/trip"
)

// A copied text is escaped by a call of its own for something that is no URL:
// a signature, a key, a file name or a search. If it is the second copy of a
// text in a URL, the two have to be spelled alike.
type copied struct {
	*trip.Trip
	escaper term.Site
}

func (a *Advisor) findCopies() (copies []copied) {
	for t := range ownTrips(a.index.Trips, a.index.Asides()) {
		isKept := slices.Contains([]term.UseKind{term.Sign, term.Identify, term.Seek, term.Mask}, t.Use.Kind)
		if len(t.Layers) == 0 || t.Layers[0].Step == trip.FromSource || !isKept && isKnownUse(t) {
			continue
		}
		// A URL that is also a key is one text, and changes as one.
		if escaper := t.Layers[0].Site; escaper.In == "" && !slices.ContainsFunc(a.index.Through(escaper), (*trip.Trip).IsCertain) {
			copies = append(copies, copied{t, escaper})
		}
	}
	return copies
}

// isBy reports whether the copy is made by another call of the same escaper.
func (c copied) isBy(site term.Site) bool {
	return c.escaper.Symbol == site.Symbol && c.escaper.Itself() != site.Itself()
}

// hasRouteOf reports whether the same segment or key stands before the copy and before t.
func (c copied) hasRouteOf(t *trip.Trip) bool {
	return label(c.Before) != "" && label(c.Before) == label(t.Before)
}

// label returns the last word of a skeleton.
func label(skeleton string) string {
	skeleton = strings.TrimRight(skeleton, "/="+place.HoleMark)
	return skeleton[strings.LastIndexAny(skeleton, "/?& \n"+place.HoleMark)+1:]
}

// certainCopy objects to a change at an escaper if a second copy of its text is searched for, or has the same function or route.
func (a *Advisor) certainCopy(t *trip.Trip, site term.Site) string {
	for _, c := range a.copies() {
		if !c.isBy(site) || c.Use.Kind == term.Leave {
			continue
		}
		isSought := (c.Use.Kind == term.Seek || c.Use.Kind == term.Mask) && label(c.Before) == ""
		if isSought || c.hasRouteOf(t) || a.edit.InOneDeclaration(site.Pos, c.escaper.Pos) {
			return "a second copy of its text, escaped at " + a.where(c.escaper) + ", may have to change too"
		}
	}
	return ""
}

// possibleCopy returns the assumption for a change at an escaper, if other text of the package may be a second copy.
func (a *Advisor) possibleCopy(t *trip.Trip, site term.Site) string {
	for _, c := range a.copies() {
		mayHaveRoute := c.Use.Kind != term.Leave && (label(c.Before) == "" || label(t.Before) == "")
		if c.isBy(site) && (mayHaveRoute || c.hasRouteOf(t)) {
			return "the text that is escaped at " + a.where(c.escaper) + " need not be spelled alike"
		}
	}
	return ""
}

// bareCopy objects to escaping t if the package masks that value, or signs a second copy of the text around it.
func (a *Advisor) bareCopy(t *trip.Trip) string {
	for other := range ownTrips(a.index.Asides()) {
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
	return a.Root.Form == b.Root.Form && a.Root.Str == b.Root.Str && a.Root.Key() == b.Root.Key()
}
