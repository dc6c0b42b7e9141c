package excuse

import (
	"cmp"
	"slices"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/trip"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/variant"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
)

// conventions are the excuses for escaping that departs from the standard by custom, or on purpose.
var conventions = Table{
	{
		Name:    "fragment",
		Reason:  "Applications differ on whether the text after # is form-encoded.",
		Rules:   []string{WrongEscape, WrongUnescape},
		Example: `func View(s string) string { return "https://h/#/view?name=" + url.QueryEscape(s) }`,
		Applies: func(c *Case) bool { return c.Place == place.Fragment || c.From.Place == place.Fragment },
	},
	{
		Name:   "plus-path",
		Reason: "The same text goes to a server that is declared to read a plus in a path as a space.",
		Rules:  []string{WrongEscape},
		Example: `//urlencvet:contract route=escaped:plus-path
func send(route string) {}
func Queue(u *url.URL, s string) string {
	route := "/queues/" + url.QueryEscape(s)
	send(route)
	u.Opaque = "//h" + route
	return u.String()
}`,
		Applies: func(c *Case) bool { return c.Place == place.Path && c.Index.Any(toPlusPath, c.Site) },
	},
	{
		Name:    "whole-path",
		Reason:  "The escaper is one for a whole path or URL, whose delimiters are meant.",
		Rules:   []string{WrongEscape},
		Example: `func Page(s string) { http.Get(pct.URL.Encode("https://h/pages/" + s)) }`,
		Applies: isWholePath,
	},
	{
		Name:   "partial-escaper",
		Reason: "The code escapes a few bytes by hand, and is taken to know that the others do not occur.",
		Rules:  []string{WrongEscape, MissingEscape},
		Example: `func Find(s string) {
	http.Get("https://h/items/" + strings.ReplaceAll(s, "/", "%2F"))
}`,
		Applies: isPartlyEscaped,
	},
	{
		Name:   "loop",
		Reason: "It is the same call in a loop, which is taken to go on until nothing changes, or to meet other text each time.",
		Rules:  []string{DoubleEscape, DoubleUnescape},
		Example: `func Plain(s string) string {
	for strings.HasSuffix(s, "5") {
		s, _ = url.PathUnescape(s)
	}
	return s
}`,
		Applies: func(c *Case) bool {
			if c.Rule == DoubleUnescape {
				return c.IsInput() && c.From.Site == c.Site
			}
			return len(c.Layers) > 1 && c.Layers[0].Site == c.Layers[1].Site
		},
	},
	{
		Name:   "both-ends",
		Reason: "The package writes this key with two layers and reads it with two, which is its own convention.",
		Rules:  []string{DoubleEscape, DoubleUnescape},
		Example: `func Note(q url.Values, s string) { q.Set("note", url.QueryEscape(s)) }
func Read(r *http.Request) (string, error) { return url.QueryUnescape(r.FormValue("note")) }`,
		Applies: func(c *Case) bool {
			key := cmp.Or(c.Use.Key, c.Root.Key)
			isWriter := func(t *trip.Trip) bool { return t.Use.Key == key }
			isReader := func(t *trip.Trip) bool { return t.Root.Key == key }
			return key != "" && slices.ContainsFunc(c.Index.Ask(escapedTwice, term.Site{}), isWriter) && slices.ContainsFunc(c.Index.Ask(decodedTwice, term.Site{}), isReader)
		},
	},
	{
		Name:   "stored-name",
		Reason: "The text names an object in a store, and is a whole URL, or is escaped both where the package writes and where it reads.",
		Rules:  []string{DoubleEscape},
		Example: `//urlencvet:contract key=raw:path
func put(key string) {}
//urlencvet:contract key=raw:path
func get(key string) {}
func Save(s string) { put(url.PathEscape(s)) }
func Load(s string) { get(url.PathEscape(s)) }`,
		Applies: func(c *Case) bool {
			if !isStoredName(c.Trip) {
				return false
			}
			names := c.Index.Ask(storedNames, term.Site{})
			isRead := func(t *trip.Trip) bool { return !isWritten(t) }
			return c.Layers[0].Place == place.URL || slices.ContainsFunc(names, isWritten) && slices.ContainsFunc(names, isRead)
		},
	},
	{
		Name:   "own-files",
		Reason: "The package also makes files under these escaped names, so it finds them again.",
		Rules:  []string{MissingUnescape},
		Example: `func Cached(r *http.Request, body []byte) ([]byte, error) {
	name := "cache" + r.URL.EscapedPath()
	os.WriteFile(name, body, 0o600)
	return os.ReadFile(name)
}`,
		Applies: func(c *Case) bool {
			isNamedSo := func(t *trip.Trip) bool { return t.State().Site.Itself() == c.Site.Itself() }
			return c.From.IsAddress() && !c.From.IsFileURL() && slices.ContainsFunc(c.Index.SideTripsOf(MakesFile), isNamedSo)
		},
	},
	{
		Name:   "undone",
		Reason: "The place is not in sight, and the package also decodes text twice.",
		Rules:  []string{DoubleEscape},
		Example: `func Wrap(s string) string { return url.QueryEscape(url.QueryEscape(s)) }
func RoundTrip(s string) (string, error) {
	once, _ := url.QueryUnescape(Wrap(s))
	return url.QueryUnescape(once)
}`,
		Applies: func(c *Case) bool { return c.Place == "" && !c.IsCertain() && c.Index.Any(decodedTwice, term.Site{}) },
	},
}

func isWholePath(c *Case) bool {
	switch layer := c.Layers[0]; layer.Place {
	case place.Address:
		return !c.IsAloneIn(layer)
	case place.Path, place.Segments: // (&url.URL{Path: p}).EscapedPath()
		return c.Place == place.FirstSegment || c.Place == place.Segment && strings.Contains(c.Witness.Value, "/")
	}
	return false
}

func isPartlyEscaped(c *Case) bool {
	if c.Rule == MissingEscape && c.Place.PlusIsSpace() && c.Passes(variant.Step.EscapesOnlySpaces) { // text with spaces is free text
		return false
	}
	if len(c.Layers) == 0 {
		return c.Passes(variant.Step.AddsEscapes)
	}
	step := c.Layers[0].Step
	if step == variant.FromSource || c.Steps[step].Pairs == nil || !c.Place.IsDecoded() {
		return false
	}
	// One that escapes "%" is meant for any text, and still has to get the bytes right on which places differ.
	return !slices.Contains(c.Steps[step].Pairs, "%") || !strings.ContainsAny(c.Witness.Value, "+&=")
}

// isStoredName reports whether t is escaped text that a library takes for a plain path, as S3 does a key.
func isStoredName(t *trip.Trip) bool {
	return len(t.Layers) > 1 && t.IsEscapedByAPI() && t.Use.Place == place.Path && !t.IsReadByNetURL()
}

func isWritten(t *trip.Trip) bool { return writeNames.In(t.Sink().Member()) }

var storedNames = &trip.Question{Picks: func(t *trip.Trip, _ term.Site) bool { return isStoredName(t) && !t.Use.InTest }}

var decodedTwice = &trip.Question{Picks: func(t *trip.Trip, _ term.Site) bool {
	if !t.IsInput() || t.Use.InTest {
		return false
	}
	return t.InputState().Coding == term.Raw || slices.ContainsFunc(t.Steps[:len(t.Steps)-1], variant.Step.IsDecoder)
}}

var escapedTwice = &trip.Question{Picks: func(t *trip.Trip, _ term.Site) bool { return len(t.Layers) > 1 && !t.Use.InTest }}

// MakesFile reports whether a use gives a new file its name.
func MakesFile(u term.Use) bool {
	return slices.Contains([]string{"os.Create", "os.OpenFile", "os.WriteFile", "os.MkdirAll", "ioutil.WriteFile"}, u.Site.Symbol.String())
}

var toPlusPath = &trip.Question{Picks: func(t *trip.Trip, _ term.Site) bool { return t.Place == place.PlusPath }}
