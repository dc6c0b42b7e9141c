package excuse

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/trip"
	"github.com/urlencvet/urlencvet/analyzer/internal/source/word"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
)

// notURLs are the excuses for text that only looks like a URL.
var notURLs = Table{
	shown, signed, fileOrKey, compared,
	{
		Name:   "only-parsed",
		Reason: "The URL is parsed and taken apart, and what is read from it comes out right.",
		Rules:  writing,
		Example: `func Host(s string) string {
	u, _ := url.Parse("https://h/items/" + url.QueryEscape(s))
	return u.Host
}`,
		Applies: func(c *Case) bool {
			isRoute := c.Rule == EscapedStructure && c.Place.Part() != place.Query && !strings.ContainsAny(c.Witness.Value, "?:=")
			return c.IsUnread() || isRoute && c.IsPathDecoded()
		},
	},
	{
		Name:    "no-place",
		Reason:  "Neither an API, a scheme nor a question mark shows that the text is a URL.",
		Rules:   []string{DoubleEscape, MissingEscape, UnescapedInput},
		Example: `func Label(e os.DirEntry) string { return "items/" + e.Name() }`,
		Applies: hasNoPlace,
	},
	{
		Name:    "lone-slash",
		Reason:  "One slash before a value is all that suggests a path.",
		Rules:   writing,
		Example: `func Remember(put func(name, value string), s string) { put("from", "/"+url.QueryEscape(s)) }`,
		Applies: func(c *Case) bool {
			isLone := strings.TrimRight(c.Before+c.After, place.HoleMark) == "/" && c.Before != ""
			return isLone && !c.IsCertain() && !c.IsDoubled()
		},
	},
	{
		Name:   "surer-use",
		Reason: "Only its slashes suggest a place here, and an API is seen to take the same text for a place of its own.",
		Rules:  writing,
		Example: `func Find(s string) string {
	escaped := url.QueryEscape(s)
	http.Get("https://h/?q=" + escaped)
	return "searches/" + escaped
}`,
		Applies: func(c *Case) bool { return !c.IsCertain() && !c.Carried && c.Index.Any(takenByAPI, c.Site) },
	},
	{
		Name:    "bucket-name",
		Reason:  "Tools take what follows s3:// and its like as the object's name, and decode nothing.",
		Rules:   bare,
		Example: `func Target(e os.DirEntry) string { return "s3://backups/" + e.Name() }`,
		Applies: func(c *Case) bool { return slices.Contains(bucketSchemes, c.Scheme) && c.Use.Kind != term.Sink },
	},
	{
		Name:    "file-slot",
		Reason:  "The file: URL is handed on under a key or in a field that is named for a file, and such readers often just cut the scheme off.",
		Rules:   []string{MissingEscape},
		Example: `func Picture(send func(map[string]string), s string) { send(map[string]string{"file": "file:///" + s}) }`,
		Applies: func(c *Case) bool {
			return c.IsLocal() && c.Use.Kind.Exposes() && useNamed(word.Split(cmp.Or(c.Use.Key, c.Use.Field))) == term.Identify
		},
	},
	{
		Name:    "message",
		Reason:  "The URL stands in a sentence that is handed on, and is for a person to read.",
		Rules:   bare,
		Example: `func Serve(r *http.Request) { fmt.Printf("serving http://h/?q=%s now", r.FormValue("q")) }`,
		Applies: func(c *Case) bool {
			inSentence := strings.ContainsAny(strings.TrimSpace(c.Before+place.HoleMark+c.After), " \n") && !c.Place.IsEvident() && !c.IsLink
			return c.holdsAnyByte() && c.Use.Kind.Exposes() && inSentence
		},
	},
}

var bucketSchemes = []string{"s3", "s3a", "gs", "oss", "cos", "b2"}

var shown = &Excuse{
	Name:    "shown",
	Reason:  "The text is only logged, or part of an error.",
	Rules:   writing,
	Example: `func Fail(s string) error { return errors.New("/items/" + url.QueryEscape(s)) }`,
	Applies: func(c *Case) bool {
		isDoubled := c.Rule == DoubleEscape && c.Use.Text.Has(term.HasLayers) && c.IsDoubled() // wrong wherever it goes
		return c.Use.Kind == term.Show && !isDoubled
	},
}

var signed = &Excuse{
	Name:    "signed",
	Reason:  "The text is hashed or signed, and its scheme decides how it is spelled.",
	Rules:   writing,
	Example: `func Seal(s string) [32]byte { return sha256.Sum256([]byte("/items/" + url.QueryEscape(s))) }`,
	Applies: func(c *Case) bool { return c.isUsedFor(term.Sign) },
}

var fileOrKey = &Excuse{
	Name:    "file-or-key",
	Reason:  "The text names a file or is a key, by its use or by the name that it goes under, so any escaper will do.",
	Rules:   writing,
	Example: `func CacheKey(s string) string { return "items/" + url.QueryEscape(s) }`,
	Applies: func(c *Case) bool { return c.isUsedFor(term.Identify) },
}

var compared = &Excuse{
	Name:    "compared",
	Reason:  "The text is only searched, or compared with other text.",
	Rules:   writing,
	Example: `func IsItem(route, s string) bool { return route == "/items/"+url.QueryEscape(s) }`,
	Applies: func(c *Case) bool { return c.Use.Kind > term.Show },
}

// isUsedFor reports whether this is a use of that kind, or the text has one and nothing but its literals suggest a URL.
func (c *Case) isUsedFor(how term.UseKind) bool {
	return c.Use.Kind == how || !c.IsCertain() && c.Index.IsUsed(c.Site, how)
}

var takenByAPI = &trip.Question{Picks: func(t *trip.Trip, site term.Site) bool {
	return t.Use.Kind == term.Sink && t.Place != "" && t.Use.Site.Itself() != site
}}

func hasNoPlace(c *Case) bool {
	switch {
	case c.IsCertain():
		return false
	case c.Rule == DoubleEscape: // two escapers on one value need none
		return c.Place == "" && !c.IsDoubled()
	case c.Rule == UnescapedInput:
		return c.Place.Part() == place.Path && !mayBeRoute(c)
	case len(c.Layers) > 0: // "/login?next=" + r.RequestURI
		return !strings.HasPrefix(c.Before, "/")
	case c.Place.Part() == place.Query:
		return !strings.Contains(c.Before, "?")
	}
	return !c.Place.IsEvident()
}

var apiRoute = regexp.MustCompile(`^[\x00/]*(api|rest|v\d\w*)/`)

// mayBeRoute reports whether more than its slashes suggests that a path which goes out of sight is that of a URL.
func mayBeRoute(c *Case) bool {
	switch {
	case c.IsInHeader(): // req.Header.Set("User-Agent", "tool/"+version)
		return false
	case strings.Contains(c.Use.Under, " handler"): // mux.Handle("/api/"+name, handler)
		return false
	case c.Carried, strings.Contains(c.After, "?"), apiRoute.MatchString(c.Before):
		return true
	}
	// Have: client.Get("/users/" + id), or Request{Method: "GET", Path: "/users/" + id}
	return linkNames.In(c.Use.Under) || requestNames.In(c.Use.Under)
}
