package remedy

import (
	"go/token"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/trip"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/variant"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
)

// Fitting returns the place whose escaper is the usual one where t lands, or nothing if no escaper fits.
// That of place.Anywhere is right wherever text is decoded once, and lets no delimiter through.
func Fitting(t *trip.Trip) place.Place {
	switch escaper := t.Place.Row().Escaper; {
	case !t.Place.IsReadable():
		return place.Anywhere
	case escaper == place.QueryValue && !t.IsWeb():
		return place.Anywhere
	case escaper == place.Segment && t.Relative: // a colon in a first segment reads as a scheme
		return place.Anywhere
	case t.IsAtS3(): // its other readers, such as a CDN, take no plus for a space
		return place.Anywhere
	default:
		return escaper
	}
}

// both returns the place whose escaper serves two uses.
func both(a, b place.Place) place.Place {
	if a == b {
		return a
	}
	return place.Anywhere
}

// isKnownUse reports whether it is known that nothing depends on how the text of t is spelled.
func isKnownUse(t *trip.Trip) bool {
	isShownToBeURL := t.Scheme != "" || t.Place.IsEvident() || t.IsInHeader() && t.Place != ""
	return t.Use.Kind != term.Leave || isShownToBeURL
}

// fittingHere is Fitting, but spells no space as a plus if other code of the package may meet the text.
func (a *Advisor) fittingHere(t *trip.Trip) place.Place {
	dest := Fitting(t)
	if dest == place.QueryValue && (a.reprinted()[t.Use.Func] || a.mayKeepPlus()) {
		return place.Anywhere
	}
	return dest
}

// findReprints returns the functions that write out a URL which they parsed, for anything but a request.
func (a *Advisor) findReprints() map[token.Pos]bool {
	functions := map[token.Pos]bool{}
	for t := range ownTrips(a.index.Trips) {
		if t.Root.State != term.Escaped || t.Use.Kind == term.Decode {
			continue
		}
		isNested := t.Place == place.QueryValue && !t.Passes(variant.Step.Changes) // "?next=" + u.String()
		isReworked := len(t.Layers) > 1 || t.Passes(variant.Step.IsReplacement)
		if t.Use.Kind == term.Leave || place.IsEmbedded(t.Before, t.After) || isNested || isReworked {
			functions[t.Use.Func] = true
		}
	}
	return functions
}

// findPlusKeeper reports whether the package decodes text that may come from any part of a URL, and reads no plus in it as a space.
//
//	func Title(part string) (string, error) { return url.PathUnescape(part) }
func (a *Advisor) findPlusKeeper() bool {
	for t := range ownTrips(a.index.Trips) {
		if !t.IsInput() || t.IsLiteral() || t.LastStep().Site.IsImported() {
			continue
		}
		origin := t.InputState()
		isFromAnywhere := origin.Step == 0 && origin.Place.Part() == "" && origin.Place != place.Verbatim
		if isFromAnywhere && (!t.LastStep().Place.PlusIsSpace() || t.Passes(variant.Step.IsReplacement)) {
			return true
		}
	}
	return false
}
