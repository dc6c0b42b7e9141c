package rule

import (
	"slices"
	"strings"
	"unicode"

	"github.com/urlencvet/urlencvet/analyzer/internal/check/audit"
	"github.com/urlencvet/urlencvet/analyzer/internal/check/excuse"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/trip"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/variant"
	"github.com/urlencvet/urlencvet/analyzer/internal/source/symbol"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/kind"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
)

var unescapedInput = &Rule{
	Doc{
		ID:      excuse.UnescapedInput,
		Summary: "A value goes into a URL unescaped, and the source does not show whether it can hold a delimiter.",
		Why: "If it can hold `/`, `?`, `#` or `&`, it changes the request. Most such values are harmless ids. " +
			"`urlencvet audit` lists them, the likeliest first, and `//urlencvet:strict` reports them in one package.",
		Bad: `func branch(name string) (*http.Response, error) {
	return http.Get("https://git.example/branches/" + name)
}`,
		Good: `func branch(name string) (*http.Response, error) {
	return http.Get("https://git.example/branches/" + url.PathEscape(name))
}`,
		Fix: "Unsafe, since a caller may have escaped the value already: an escaper is added.",
	},
	eachTrip(judgeInput),
}

// judgeInput also takes the proven values, since an excuse that goes by a name keeps one only out of the default check.
func judgeInput(c *checker, t *trip.Trip) *suspicion {
	v, point := bareValueOf(t), c.escapePoint(t)
	switch isAnyText := t.Root.Form == term.Unknown && !t.Root.IsGap() || t.Root.State == term.Raw || t.Root.State == term.Plain || t.Root.State == term.Either; {
	case v.isProven:
	case !isAnyText, !point.Site.Pos.IsValid() && t.Root.Form == term.Unknown:
		return nil
	case isAmongFixedSegments(t) && !c.hasRawPath(t): // u.Path = "/users/" + s
		v = bareValue{site: point.Site, place: place.Segment, samples: []string{dotDot}}
	case isPartlyEscaped(t): // "/roles/" + strings.ReplaceAll(s, "/", "%2F")
		v = bareValue{site: point.Site, place: placeForValue(t), samples: kind.Plain.Row().Witnesses}
	case len(t.Layers) > 0, t.State().Coding == term.Escaped && !(t.State().IsFileURL() && t.IsLocal()): // the prefix that was trimmed may not have been there
		return nil
	case t.State().Coding == term.Either && t.Place.Part() != place.Query && (t.IsAll() || t.State().IsAddress()): // url.Parse(href)
		return nil
	case t.State().Coding != term.Raw:
		v = bareValue{site: point.Site, place: placeForAnyBytes(t, t.State()), samples: kind.Plain.Row().Witnesses}
	}
	if v.place == "" && t.Before != "" && beginsPath(t) && audit.BringsItsSlash(t) {
		v.place = place.Path
	}
	if !v.place.IsReadable() {
		return nil
	}
	guess := c.ranker().Rank(t)
	if !v.isProven {
		v.what, v.samples = guess.Reason, slices.Concat(guess.Samples, v.samples)
	}
	if v.place == place.Path && !v.isProven && !c.ranker().IsPath(t) {
		v.place, v.samples = place.Segment, append(v.samples, "a/b")
	}
	if t.IsPathOnly() && v.place == place.Segment { // url.JoinPath(base, "users", s)
		v.samples = slices.Insert(slices.Clone(v.samples), 0, dotDot)
	}
	return &suspicion{
		site: v.site, from: t.State(), witnesses: v.witnesses(t),
		describe: func(w trip.Witness) finding {
			f := c.describeBare(t, v, w)
			f.doubt, f.reason = guess.Doubt, guess.Reason
			if point.Site.Pos.IsValid() {
				f.stands, f.point = point.Site.Itself(), point
			}
			return f
		},
	}
}

const dotDot = "../admin"

// isAmongFixedSegments reports whether t is a part of a route that an API escapes as a whole, slashes aside.
func isAmongFixedSegments(t *trip.Trip) bool {
	isInPath := t.IsEscapedByAPI() && t.Place == place.Path && len(t.Layers) == 1 && !t.StateAt(0).IsAddress()
	return isInPath && strings.HasSuffix(t.Before, "/") && strings.ContainsFunc(t.Before+t.After, unicode.IsLetter)
}

// hasRawPath reports whether the function of t also sets URL.RawPath, which is then sent in place of Path.
func (c *checker) hasRawPath(t *trip.Trip) bool {
	return slices.ContainsFunc(c.index.Ask(toRawPath, term.Site{}), func(other *trip.Trip) bool { return other.Use.Func == t.Use.Func })
}

var toRawPath = &trip.Question{Picks: func(t *trip.Trip, _ term.Site) bool { return t.Sink() == symbol.URLRawPath && !t.IsLiteral() }}

// isPartlyEscaped reports whether all the escaping of t is some replacements that leave a percent sign as it is.
func isPartlyEscaped(t *trip.Trip) bool {
	if len(t.Layers) != 1 {
		return false
	}
	pairs := t.PairsOf(t.Layers[0])
	return pairs != nil && !slices.Contains(pairs, "%")
}

// escapePoint returns the operand of this package that an escaper for t would go around, if there is one. That is where the
// value is joined to the URL, unless that is in a helper for all sorts of text, or another package. Then it is an argument on the way there.
func (c *checker) escapePoint(t *trip.Trip) variant.Operand {
	join := joiningOperand(t)
	isOwn := join.Site.Pos.IsValid() && join.IsOwn()
	if isOwn && join == t.Operand && !c.index.IsRoute(join) && c.edit.OperandExpr(join) != nil && !c.edit.IsJoiner(join.Site.Pos) {
		return join
	}
	for _, argument := range slices.Backward(t.Arguments) {
		if argument.IsOwn() && !c.index.IsRoute(argument) && !c.edit.IsJoiner(argument.Site.Pos) {
			return argument
		}
	}
	if isOwn {
		return join
	}
	return variant.Operand{}
}
