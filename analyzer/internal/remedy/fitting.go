package remedy

import (
	"cmp"
	"go/token"
	"slices"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/position"
	"github.com/urlencvet/urlencvet/analyzer/internal/text"
	"github.com/urlencvet/urlencvet/analyzer/internal/trip"
)

// Fitting returns the place whose escaper to write where t lands, or nothing if no escaper fits.
// That of text.Anywhere is right wherever text is decoded once, and lets no delimiter through.
func Fitting(t *trip.Trip) text.Place {
	switch t.Place {
	case text.DSNCredential, text.Verbatim, text.Host:
		return ""
	case text.QueryKey, text.QueryValue, text.FormValue:
		if t.IsWeb() {
			return text.QueryValue
		}
	case text.Path, text.Segment:
		if endsAsPath(t) && isPlainSegment(t) && !hasOddServer(t) {
			return text.Segment
		}
	}
	return text.Anywhere
}

// endsAsPath reports whether the text around t is known to be a URL or its path, and no more.
func endsAsPath(t *trip.Trip) bool {
	switch {
	case t.Relative: // a colon in a first segment reads as a scheme
		return false
	case position.IsEmbedded(t.Before, t.After), strings.Contains(t.Before, text.GapMark):
		return false
	case t.Use.Kind == text.Take, t.Carried:
		return true
	}
	// Have: return "https://h/a/" + s, return base + "/a/" + s or return "/a/" + s
	beginning := cmp.Or(t.Scheme, "/")
	return t.Use.Kind == text.Return && (strings.HasPrefix(strings.ToLower(t.Before), beginning) || strings.HasPrefix(t.Before, text.HoleMark))
}

// keptInSegment is what url.PathEscape lets through and url.QueryEscape does not.
const keptInSegment = ":@=&+$"

// isPlainSegment reports whether none of those bytes can keep the value apart from another in its segment.
func isPlainSegment(t *trip.Trip) bool {
	before, after := t.Preceding[strings.LastIndexByte(t.Preceding, '/')+1:], position.UpTo(t.After, "/?#")
	// Have: name + separator + tag
	hasUnknownSeparator := strings.HasSuffix(before, text.HoleMark) || strings.HasPrefix(after, text.HoleMark+text.HoleMark)
	return !hasUnknownSeparator && !strings.ContainsAny(before+after, keptInSegment+text.GapMark)
}

// hasOddServer reports whether the path is for a database driver or S3, some of which read a plus as a space.
func hasOddServer(t *trip.Trip) bool {
	return t.IsDatabase() || t.Use.Place == text.DSN || strings.Contains(t.Before, "s3.") || strings.Contains(t.Before, "amazonaws")
}

// both returns the place whose escaper serves two uses.
func both(a, b text.Place) text.Place {
	if a == b {
		return a
	}
	return text.Anywhere
}

// isKnownUse reports whether it is known that nothing depends on how the text of t is spelled.
func isKnownUse(t *trip.Trip) bool {
	isHeader := strings.HasPrefix(t.Use.Site.Name, "http.Header.") && t.Place != ""
	return t.Use.Kind != text.Leave || t.Scheme != "" || t.Place == text.ExtFilename || t.Place == text.Filename || isHeader
}

// reprints are where a package writes out a URL that it parsed, for anything but a request.
type reprints struct {
	functions map[token.Pos]bool
	isRun     bool // one becomes part of a command
}

func (a *Advisor) findReprints() reprints {
	r := reprints{functions: map[token.Pos]bool{}}
	for t := range ownTrips(a.atlas.Trips) {
		if t.Root.State == text.Escaped && t.Use.Kind != text.Decode && isReprinted(t) {
			r.functions[t.Use.Func] = true
			r.isRun = r.isRun || strings.HasPrefix(t.Use.Site.Name, "exec.")
		}
	}
	return r
}

func isReprinted(t *trip.Trip) bool {
	isNested := t.Place == text.QueryValue && !slices.ContainsFunc(t.Steps, text.Step.Changes) // "?next=" + u.String()
	return t.Use.Kind == text.Leave || position.IsEmbedded(t.Before, t.After) || isNested || len(t.Layers) > 1 || slices.ContainsFunc(t.Steps, isReplacement)
}

func isReplacement(step text.Step) bool { return step.Kind == text.Replace }

// cautious returns the place, or text.Anywhere if other code of the package may meet what its escaper writes for t.
func (a *Advisor) cautious(t *trip.Trip, place text.Place) text.Place {
	// Have: u, err := url.Parse(link); exec.Command("sh", "-c", "open "+u.String())
	if r := a.reprinted(); r.isRun && place == text.Segment || r.functions[t.Use.Func] {
		return text.Anywhere
	}
	if place == text.Segment && a.otherHalf(writingEnd(t), a.readers(), splits, "reads") != "" {
		return text.Anywhere
	}
	// Have: func Title(segment string) (string, error) { return url.QueryUnescape(segment) }
	disagrees := func(input *trip.Trip) bool {
		return input.LastStep().Place.PlusIsSpace() != place.PlusIsSpace() || slices.ContainsFunc(input.Steps, isReplacement)
	}
	if slices.ContainsFunc(a.looseDecoders(), disagrees) {
		return text.Anywhere
	}
	return place
}

// findLooseDecoders returns the inputs of decoders that may come from any part of a URL.
func (a *Advisor) findLooseDecoders() (inputs []*trip.Trip) {
	for t := range ownTrips(a.atlas.Trips) {
		if !t.IsInput() || t.IsLiteral() || t.LastStep().Site.In != "" {
			continue
		}
		if origin := t.InputOrigin(); origin.Step == 0 && partOf(origin.Place) == "" && origin.Place != text.Verbatim {
			inputs = append(inputs, t)
		}
	}
	return inputs
}
