package rule

import (
	"cmp"
	"slices"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/check/excuse"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/trip"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/variant"
	"github.com/urlencvet/urlencvet/analyzer/internal/fix/edit"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/kind"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
)

var missingEscape = &Rule{
	Doc{
		ID:      excuse.MissingEscape,
		Default: true,
		Summary: "Text that is shown to hold a delimiter goes into a URL unescaped.",
		Why: "A password may hold `#` or `/`, standard base64 and a time with a zone hold `+`, a whole URL holds `&`, " +
			"and a file name or text from a request may hold anything. The receiver ends the value there, or reads another. " +
			"A value of unknown origin is reported if it follows `file:` or `sqlite:` under a name such as `path`, passes `filepath.Base`, " +
			"stands under a key such as `q`, `email`, `password`, `ref` or `path`, has only its spaces replaced in a query, " +
			"or is named as a branch or a file and is bare beside a value that is escaped. " +
			"So is a parameter that no caller in its package sets, if its whole name is like `filePath` or `objectKey`, or another function of the file escapes one of that name.",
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

// A lack is text of some kind that goes into a place without an escaper.
type lack struct {
	what    string // where it comes from, or what it is taken for; nothing for a password
	site    term.Site
	place   place.Place // as which it has to be read back
	samples []string
}

func judgeUnescaped(c *checker, t *trip.Trip) *suspicion {
	l := lackOf(t)
	if !l.place.IsReadable() {
		return nil
	}
	return &suspicion{
		site: l.site, from: t.State(), witnesses: l.witnesses(t),
		describe: func(w trip.Witness) finding {
			return finding{
				site: l.site, stands: c.placeToEscape(t, l), other: t.Use.Site, what: l.subject(t), proof: w.String(),
				fix: func(advice *string) (change *edit.Change) {
					change, *advice = c.mendLack(t, l, w)
					return change
				},
			}
		},
	}
}

func (l lack) witnesses(t *trip.Trip) []trip.Witness {
	switch {
	case l.samples == nil:
		return nestedWitness(t)
	case t.IsPathOnly() && t.Root.State != term.Made:
		return t.Witnesses(l.place, append(slices.Clip(l.samples), "a%20b"))
	}
	return t.Witnesses(l.place, l.samples)
}

func (l lack) subject(t *trip.Trip) subject {
	return func(value string) string {
		if value == "" && isNamedUnknown(t.Root) {
			value = t.Root.Str
		}
		what := cmp.Or(value, strings.TrimPrefix(l.what, "a "), "text")
		if value != "" && l.what != "" {
			what = value + ", " + strings.Replace(l.what, "the name "+value, "its name", 1) + ","
		}
		return "unescaped " + what + " in " + l.place.Describe()
	}
}

// lackOf returns what kind of text t is known to be, and where that has no escaper. Without a place, it lacks none.
func lackOf(t *trip.Trip) lack {
	if t.IsLiteral() || t.IsEscapedByAPI() {
		return lack{}
	}
	switch origin := t.State(); {
	case isNested(t, origin): // "/login?next=" + r.RequestURI
		return lack{"a URL from " + origin.Site.String(), origin.Site, t.Place, nil}
	case len(t.Layers) > 0:
		return lackBySign(t, origin)
	case t.Root.State == term.Made && t.Root.Site != nil: // base64.StdEncoding.EncodeToString(b)
		return lack{"text from " + t.Root.Site.String(), *t.Root.Site, placeForValue(t), t.Samples()}
	case t.Root.State == term.Made:
	case origin.Coding == term.Raw: // r.FormValue("q")
		return lack{"decoded text from " + origin.Site.String(), origin.Site, placeForAnyBytes(t, origin), kind.Decoded.Row().Witnesses}
	case origin.Coding == term.Plain && t.Root.Site != nil:
		k := cmp.Or(t.Root.Kind, kind.Plain)
		return lack{k.String() + " from " + origin.Site.String(), origin.Site, placeForAnyBytes(t, origin), k.Row().Witnesses}
	case isPassword(t) && origin.Coding != term.Escaped: // "db://app:" + s + "@host", unless s was cut out of another URL
		return lack{"", t.Operand.Site, t.Place, kind.Password.Row().Witnesses}
	default:
		return lackBySign(t, origin)
	}
	return lack{}
}

// isNested reports whether t is a whole URL that is put in a query value.
func isNested(t *trip.Trip, origin variant.State) bool {
	isWholeURL := origin.Place == place.URL && origin.Whole && !t.Passes(variant.Step.Changes)
	return len(t.Layers) == 1 && isWholeURL && t.Place == place.QueryValue
}

func nestedWitness(t *trip.Trip) []trip.Witness {
	nested := kind.URL.Row().Witnesses[0]
	read, _ := t.Place.Read(nested)
	return []trip.Witness{{Value: nested, Sent: nested, Read: read}}
}

// isPassword reports whether t is a named value between the user name and the host of a URL.
func isPassword(t *trip.Trip) bool {
	inPassword := t.Scheme != "" && t.Place.Part() == place.Userinfo && strings.Contains(t.Preceding, ":")
	return inPassword && isNamedUnknown(t.Root) && t.Operand.Site.Pos.IsValid()
}

// placeForValue returns the place of t if one value is meant to come out of it whole.
func placeForValue(t *trip.Trip) place.Place {
	switch {
	case t.Place.Row().TakesBare:
		return ""
	case t.Place.Part() == place.Path && t.Place != place.PlusPath:
		return place.Segment
	}
	return t.Place
}

// placeForAnyBytes is placeForValue for text whose slashes may be meant, or that may be all of a path or query.
func placeForAnyBytes(t *trip.Trip, origin variant.State) place.Place {
	dest := placeForValue(t)
	switch {
	case dest == place.Segment, origin.IsAddress() && beginsPath(t):
		return place.Path
	case t.Place == place.Query && t.IsCertain() && wasQuery(t, origin):
		return place.QueryValue
	}
	return dest
}

// beginsPath reports whether t stands where the path of a URL can begin: http.Get(s), base + s or "https://h" + s.
func beginsPath(t *trip.Trip) bool {
	switch {
	case !t.IsCertain(), t.Use.Place == place.Body, t.Use.Place == place.DSN:
		return false
	case t.Place == "":
		return strings.Trim(t.Preceding, place.HoleMark) == "" || followsHost(t)
	}
	return t.Place == place.URL || t.Place == place.Host
}

// wasQuery reports whether t was all of a query, or was escaped in sight, before it was decoded.
func wasQuery(t *trip.Trip, origin variant.State) bool {
	return origin.Place == place.Query || origin.Step > 1 && t.Steps[origin.Step-2].IsEscaper()
}
