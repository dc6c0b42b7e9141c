package rule

import (
	"fmt"
	"go/token"
	"slices"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/fix"
	"github.com/urlencvet/urlencvet/analyzer/internal/flow"
	"github.com/urlencvet/urlencvet/analyzer/internal/position"
	"github.com/urlencvet/urlencvet/analyzer/internal/text"
	"github.com/urlencvet/urlencvet/analyzer/internal/trip"
)

var missingEscape = &Rule{
	Doc{
		ID:      "missing-escape",
		Default: true,
		Summary: "Text that is shown to hold a delimiter goes into a URL unescaped.",
		Why: "A password may hold `#` or `/`, standard base64 and a time with a zone hold `+`, a whole URL holds `&`, " +
			"and text that was decoded may hold anything. The receiver ends the value there, or reads another.",
		Bad: `func moved(w http.ResponseWriter, r *http.Request) {
	http.Redirect(w, r, "/search?q="+r.FormValue("q"), http.StatusFound)
}`,
		Good: `func moved(w http.ResponseWriter, r *http.Request) {
	http.Redirect(w, r, "/search?q="+url.QueryEscape(r.FormValue("q")), http.StatusFound)
}`,
		Fix: "Yes, an escaper is added to text that is seen to be plain. Only with `-unsafe-fixes` is one added to text that may be escaped already, " +
			"such as a password, or `URL.Path` made `EscapedPath()`. Not for other decoded text in a path, whose slashes may be meant.",
	},
	eachTrip(judgeUnescaped),
}

// A lack is unescaped text in a place that cannot take it.
type lack struct {
	what    string
	site    text.Site
	place   text.Place
	witness trip.Witness
}

func judgeUnescaped(c *checker, t *trip.Trip) (finding, bool) {
	l, found := lackOf(t)
	if !found || !c.IsCredible(t, l.site) {
		return finding{}, false
	}
	if t.Root.State != text.Made && text.InTest(c.fset, l.site.Pos) {
		return finding{}, false // a test's server and database get only what the test sends
	}
	return finding{
		site: l.site, other: t.Use.Site,
		what: "unescaped " + l.what + " in " + l.place.Describe(), proof: l.witness.String(),
		fix: func(advice *string) (change *fix.Change) {
			change, *advice = c.mendLack(t, l)
			return change
		},
	}, true
}

func (c *checker) mendLack(t *trip.Trip, l lack) (change *fix.Change, advice string) {
	isAlike := func(other *trip.Trip) bool {
		o, found := lackOf(other)
		return found && (o.place == text.Path) == (l.place == text.Path) && isWholePath(other, o) == isWholePath(t, l) && other.Place != text.Query
	}
	switch {
	case t.Place == text.Query:
		return fix.Refuse("a query that was decoded cannot be escaped again"), "keep the query escaped"
	case isWholePath(t, l):
		return c.mend.UseEscapedPath(l.site, isAlike), fmt.Sprintf("URL.EscapedPath sends %q", text.Path.Encode(l.witness.Value))
	case l.place == text.Path:
		return fix.Refuse("its slashes may be meant"), c.sends(token.NoPos, text.Segment, l.witness.Value)
	}
	change, place := c.mend.AddEscaper(t, isAlike)
	return change, c.sends(token.NoPos, place, l.witness.Value)
}

// isWholePath reports whether t is the decoded path of one URL, on its way into that of another.
func isWholePath(t *trip.Trip, l lack) bool {
	return l.place == text.Path && t.OriginAt(len(t.Steps)).IsAddress()
}

func lackOf(t *trip.Trip) (l lack, found bool) {
	if t.IsLiteral() || t.Use.State == text.Raw && !t.Carried || t.IsExplained() || t.Replaceable {
		return l, false
	}
	samples := t.Samples()
	switch origin := t.OriginAt(len(t.Steps)); {
	case len(t.Layers) == 1 && isNested(t, origin):
		return nestedLack(t, origin)
	case len(t.Layers) > 0 || slices.ContainsFunc(t.Steps, text.Step.AddsEscapes):
		return l, false
	case t.Root.State == text.Made && t.Root.Site != nil:
		l = lack{what: "text from " + describe(*t.Root.Site), site: *t.Root.Site, place: placeForValue(t)}
	case origin.State == text.Raw && t.Root.State != text.Made:
		l = lack{what: "text from " + describe(origin.Site), site: origin.Site, place: placeForDecoded(t, origin)}
		samples = []string{"a&b", "a?b", "a+b", "a#b", "a b"}
	case isPassword(t) && origin.State != text.Escaped: // not if it was cut out of another URL
		l = lack{what: "text", site: t.Operand.Site, place: t.Place}
		samples = []string{"a#b", "a/b"}
	}
	if !l.place.IsReadable() {
		return l, false
	}
	l.witness, found = t.Witness(l.place, samples)
	return l, found
}

// isNested reports whether t is a whole URL or query that is put in a query value.
func isNested(t *trip.Trip, origin trip.Origin) bool {
	return t.Layers[0].Step == trip.FromSource && origin.Whole && t.Place == text.QueryValue && !slices.ContainsFunc(t.Steps, text.Step.Changes) &&
		origin.Place == text.URL && (t.IsCertain() || strings.HasPrefix(t.Before, "/"))
}

func nestedLack(t *trip.Trip, origin trip.Origin) (lack, bool) {
	const nested = "/find?a=1&b=2"
	read, _ := t.Place.Read(nested)
	return lack{"URL from " + describe(origin.Site), origin.Site, t.Place, trip.Witness{Value: nested, Sent: nested, Read: read}}, true
}

// placeForValue returns the place of t if one value is meant to come out of it whole.
func placeForValue(t *trip.Trip) text.Place {
	switch t.Place {
	case text.QueryKey, text.QueryValue, text.FormValue, text.LinkValue, text.LibpqValue:
		if t.IsCertain() || strings.Contains(t.Before, "?") {
			return t.Place
		}
	case text.User, text.Password, text.StrictPassword, text.LibpqPassword, text.MongoDatabase:
		if t.IsCertain() {
			return t.Place
		}
	case text.ExtFilename:
		return t.Place
	case text.FirstSegment:
		return text.Segment
	case text.Path, text.Segment:
		if t.IsCertain() && !t.Relative {
			return text.Segment
		}
	}
	return ""
}

func placeForDecoded(t *trip.Trip, origin trip.Origin) text.Place {
	place := placeForValue(t)
	beginsPath := t.Place == text.URL || t.Place == text.FirstSegment || t.Place == text.Host || t.Place == text.Path ||
		t.Place == "" && (strings.Trim(t.Preceding, text.HoleMark) == "" || t.Scheme != "" && !strings.Contains(t.Preceding, "/"))
	isMessage := t.Use.Kind == text.Leave && t.Place != text.ExtFilename && strings.ContainsAny(t.Before+t.After, " \n")
	switch {
	case isSetting(t, origin), isMessage:
		return ""
	case origin.Site.Name == "url.URL.Path" && t.Use.Site.Name == "url.URL.Opaque":
		return "" // the way to send a Path that was given escaped text
	case t.Place == text.FirstSegment && !origin.IsAddress() && t.Use.Site.Name != "url.URL.Parse":
		return "" // it may be a base URL that was carried as a value
	case place == text.Segment, origin.IsAddress() && t.IsCertain() && beginsPath && t.Use.Place != text.Body && t.Use.Place != text.DSN:
		return text.Path
	case t.Place == text.Query && t.IsCertain() && (origin.Place == text.Query || origin.Step > 1 && t.Steps[origin.Step-2].Kind == text.Escape):
		return text.QueryValue
	}
	return place
}

// isSetting reports whether t is the path of a URL that no request brought, and
// either routes are put under it or it is not seen to be requested. Such paths are tame.
func isSetting(t *trip.Trip, origin trip.Origin) bool {
	if origin.Site.Name != "url.URL.Path" || t.Root.Op == text.Requested || t.Place.PlusIsSpace() {
		return false
	}
	isFirst := t.Place != text.Path || strings.Trim(t.Preceding, text.HoleMark+"/") == ""
	isFollowed := position.UpTo(t.After, "?#") != "" || t.Use.Site.Name == "url.JoinPath" && t.Before == ""
	return isFirst && isFollowed || t.Use.Kind != text.Take
}

// isPassword reports whether t is the password of a URL, and its name does not say that it is tame.
func isPassword(t *trip.Trip) bool {
	inPassword := t.Place.IsPassword() && strings.Contains(t.Preceding, ":")
	return inPassword && t.Scheme != "" && t.Operand.Site.Pos.IsValid() && t.Root.Kind == text.Unknown && t.Root.Str != "" && t.Root.Str != text.GapMark &&
		!flow.HasWord(t.Root.Str, "token", "key", "tag", "port", "version", "hash", "digest", "escap", "encod", "quot", "rand", "uuid")
}
