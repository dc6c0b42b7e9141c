package remedy

import (
	"cmp"
	"go/token"
	"slices"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/place"
	"github.com/urlencvet/urlencvet/analyzer/internal/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/trip"
	"github.com/urlencvet/urlencvet/analyzer/internal/variant"
)

// Fitting returns the place whose escaper to write where t lands, or nothing if no escaper fits.
// That of place.Anywhere is right wherever text is decoded once, and lets no delimiter through.
func Fitting(t *trip.Trip) place.Place {
	switch escaper := t.Place.Row().Escaper; {
	case !t.Place.IsReadable():
		return place.Anywhere
	case escaper == place.QueryValue && !t.IsWeb():
		return place.Anywhere
	case escaper == place.Segment && (!endsAsPath(t) || !isPlainSegment(t) || hasOddServer(t)):
		return place.Anywhere
	default:
		return escaper
	}
}

// endsAsPath reports whether the text around t is known to be a URL or its path, and no more.
func endsAsPath(t *trip.Trip) bool {
	switch {
	case t.Relative: // a colon in a first segment reads as a scheme
		return false
	case place.IsEmbedded(t.Before, t.After), strings.Contains(t.Before, place.GapMark):
		return false
	case t.Use.Kind == term.Sink, t.Carried:
		return true
	}
	// Have: return "https://h/a/" + s, return base + "/a/" + s or return "/a/" + s
	beginning := cmp.Or(t.Scheme, "/")
	return t.Use.Kind == term.Return && (strings.HasPrefix(strings.ToLower(t.Before), beginning) || strings.HasPrefix(t.Before, place.HoleMark))
}

// keptInSegment is what url.PathEscape lets through and url.QueryEscape does not.
const keptInSegment = ":@=&+$"

// isPlainSegment reports whether none of those bytes can keep the value apart from another in its segment.
func isPlainSegment(t *trip.Trip) bool {
	before, after := t.Preceding[strings.LastIndexByte(t.Preceding, '/')+1:], place.UpTo(t.After, "/?#")
	// Have: name + separator + tag
	hasUnknownSeparator := strings.HasSuffix(before, place.HoleMark) || strings.HasPrefix(after, place.HoleMark+place.HoleMark)
	return !hasUnknownSeparator && !strings.ContainsAny(before+after, keptInSegment+place.GapMark)
}

// hasOddServer reports whether the path is for a database driver or S3, some of which read a plus as a space.
func hasOddServer(t *trip.Trip) bool {
	return t.IsDatabase() || t.Use.Place == place.DSN || strings.Contains(t.Before, "s3.") || strings.Contains(t.Before, "amazonaws")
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

// reprints are where a package writes out a URL that it parsed, for anything but a request.
type reprints struct {
	functions map[token.Pos]bool
	isRun     bool // one becomes part of a command
}

func (a *Advisor) findReprints() reprints {
	r := reprints{functions: map[token.Pos]bool{}}
	for t := range ownTrips(a.index.Trips) {
		if t.Root.State == term.Escaped && t.Use.Kind != term.Decode && isReprinted(t) {
			r.functions[t.Use.Func] = true
			r.isRun = r.isRun || t.IsInCommand()
		}
	}
	return r
}

func isReprinted(t *trip.Trip) bool {
	isNested := t.Place == place.QueryValue && !t.Passes(variant.Step.Changes) // "?next=" + u.String()
	return t.Use.Kind == term.Leave || place.IsEmbedded(t.Before, t.After) || isNested || len(t.Layers) > 1 || t.Passes(variant.Step.IsReplacement)
}

// cautious returns the place, or place.Anywhere if other code of the package may meet what its escaper writes for t.
func (a *Advisor) cautious(t *trip.Trip, dest place.Place) place.Place {
	// Have: u, err := url.Parse(link); exec.Command("sh", "-c", "open "+u.String())
	if r := a.reprinted(); r.isRun && dest == place.Segment || r.functions[t.Use.Func] {
		return place.Anywhere
	}
	if dest == place.Segment && a.otherHalf(writingEnd(t), a.readers(), splits, "reads") != "" {
		return place.Anywhere
	}
	// Have: func Title(segment string) (string, error) { return url.QueryUnescape(segment) }
	disagrees := func(input *trip.Trip) bool {
		return input.LastStep().Place.PlusIsSpace() != dest.PlusIsSpace() || input.Passes(variant.Step.IsReplacement)
	}
	if slices.ContainsFunc(a.looseDecoders(), disagrees) {
		return place.Anywhere
	}
	return dest
}

// findLooseDecoders returns the inputs of decoders that may come from any part of a URL.
func (a *Advisor) findLooseDecoders() (inputs []*trip.Trip) {
	for t := range ownTrips(a.index.Trips) {
		if !t.IsInput() || t.IsLiteral() || t.LastStep().Site.In != "" {
			continue
		}
		if origin := t.InputOrigin(); origin.Step == 0 && origin.Place.Part() == "" && origin.Place != place.Verbatim {
			inputs = append(inputs, t)
		}
	}
	return inputs
}
