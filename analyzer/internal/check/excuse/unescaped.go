package excuse

import (
	"regexp"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/trip"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/variant"
	"github.com/urlencvet/urlencvet/analyzer/internal/source/symbol"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/kind"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
)

// unescaped are the excuses for text that has no escaper.
var unescaped = Table{
	{
		Name:    "may-be-base",
		Reason:  "The value begins the URL, so it may be a base URL with delimiters of its own.",
		Rules:   []string{MissingEscape},
		Example: `func Status(r *http.Request) { http.Get(r.FormValue("server") + "/status") }`,
		Applies: mayBeBase,
	},
	{
		Name:    "configured-path",
		Reason:  "It is the path of a URL that no request brought, such as a base URL from the settings, and those are tame.",
		Rules:   []string{MissingEscape},
		Example: `func Items(base *url.URL) { http.Get("https://" + base.Host + base.Path + "/items") }`,
		Applies: isConfiguredPath,
	},
	{
		Name:   "only-decoded",
		Reason: "The value is part of a URL that no request brought, such as an id from a server, and that it was decoded shows nothing of its bytes.",
		Rules:  []string{MissingEscape},
		Example: `func Resume(link string) {
	u, _ := url.Parse(link)
	http.Get("https://h/parts?upload=" + u.Query().Get("upload"))
}`,
		Applies: isOnlyDecoded,
	},
	{
		Name:   "carried-address",
		Reason: "The value is also parsed as a whole URL, so its parts are still escaped as they were in that.",
		Rules:  []string{MissingEscape, DoubleUnescape},
		Example: `func Leaf(r *http.Request) (string, error) {
	address := r.FormValue("from")
	if _, err := url.Parse(address); err != nil {
		return "", err
	}
	return url.PathUnescape(path.Base(address))
}`,
		Applies: func(c *Case) bool {
			isCut := c.Passes(func(s variant.Step) bool { return s.Op.Cuts() && s.Op != term.Trim })
			return isCut && c.Root.Site != nil && !c.From.IsAddress() && c.Index.Any(parsedWhole, *c.Root.Site)
		},
	},
	{
		Name:   "no-file-there",
		Reason: "Only a file's own URL or a web server's names a file. In that of a database, the field holds one only for SQLite.",
		Rules:  []string{MissingEscape},
		Example: `func Open() {
	name, _ := filepath.Abs("app")
	sql.Open("postgres", "postgres://h/"+name)
}`,
		Applies: func(c *Case) bool {
			isDatabase := c.IsDatabase() || c.Use.Place == place.DSN || strings.Contains(c.Before, "@")
			return c.Root.Kind == kind.File && isDatabase && !c.IsLocal()
		},
	},
	{
		Name:    "system-file",
		Reason:  "The system names the files under /dev, /proc and /sys, and tamely.",
		Rules:   []string{MissingEscape},
		Example: `func Camera(e os.DirEntry) { http.Get("https://h/?device=/dev/" + e.Name()) }`,
		Applies: func(c *Case) bool { return c.Root.Kind == kind.File && systemFolder.MatchString(c.Before) },
	},
	{
		Name:   "only-tagged",
		Reason: "Only a struct tag shows the state of the text. Clients fill such structs too, so that tells what a decoder meets and no more.",
		Rules:  writing,
		Example: `type Item struct{ ID string ` + "`form:\"id\"`" + ` }
func Get(i Item, q string) { http.Get("https://h/items/" + i.ID + "?q=" + url.QueryEscape(q)) }`,
		Applies: func(c *Case) bool {
			return c.Root.Origin == term.Tagged && (len(c.Layers) == 0 || c.Layers[0].Step == variant.FromSource)
		},
	},
	{
		Name:   "spare-rawpath",
		Reason: "net/url ignores a RawPath that is no escaped form of Path, and Path is not made from this one.",
		Rules:  []string{MissingEscape},
		Example: `func Copy(r *http.Request) {
	u := url.URL{Path: r.URL.Path, RawPath: r.URL.Path}
	http.DefaultClient.Do(&http.Request{URL: &u})
}`,
		Applies: func(c *Case) bool {
			return c.Sink() == symbol.URLRawPath && c.holdsAnyByte() && !c.Index.Any(isDecoded, c.Site)
		},
	},
	{
		Name:   "opaque",
		Reason: "Moving URL.Path to URL.Opaque is the way to keep net/url from escaping or decoding it.",
		Rules:  []string{MissingEscape},
		Example: `func Verbatim(s string) *url.URL {
	u, _ := url.Parse(s)
	u.Opaque, u.Path = u.Host+u.Path, ""
	return u
}`,
		Applies: func(c *Case) bool { return c.From.Site.Symbol == symbol.URLPath && c.Sink() == symbol.URLOpaque },
	},
	{
		Name:    "tame-name",
		Reason:  "The name of the value says that it is a token, or is escaped already.",
		Rules:   []string{MissingEscape},
		Example: `func Remote(token string) string { return "https://bot:" + token + "@h/repo" }`,
		Applies: func(c *Case) bool {
			isOnlyNamed := c.Root.Form == term.Unknown && c.From.Coding != term.Raw
			return isOnlyNamed && (c.Place.Part() == place.Userinfo && tameNames.In(c.Root.Str) || escapedNames.In(c.Root.Str))
		},
	},
}

var systemFolder = regexp.MustCompile(`(^|[=:]|://)/(dev|proc|sys)/[^?&]*$`)

// holdsAnyByte reports whether the text is taken to need an escaper only because it may hold anything.
func (c *Case) holdsAnyByte() bool {
	return c.Root.State != term.Made && c.From.Coding != term.Escaped
}

func mayBeBase(c *Case) bool {
	switch {
	case c.holdsAnyByte() && c.From.IsAddress():
		return false
	case c.Before == "/" && c.After == "": // "/" + strings.TrimLeft(next, "/"), which had a slash of its own
		return c.Passes(func(s variant.Step) bool {
			return s.Op.Cuts() && s.Op >= term.TrimPrefix && strings.Contains(s.Operand, "/")
		})
	case c.Place == place.FirstSegment: // u.Parse(s + "/a") has its base already
		return c.holdsAnyByte() && c.Sink() != symbol.URLParse
	}
	return c.Relative && c.Place.Part() == place.Path
}

// isConfiguredPath reports whether either routes are put under such a path, or it is not seen to be requested.
func isConfiguredPath(c *Case) bool {
	if c.From.Site.Symbol != symbol.URLPath || c.Root.Origin == term.Requested || c.Place.PlusIsSpace() {
		return false
	}
	isFirst := c.Place != place.Path || strings.Trim(c.Preceding, place.HoleMark+"/") == ""
	isJoinedTo := c.Sink() == symbol.JoinPath && c.Before == ""
	hasRoutes := isJoinedTo || place.UpTo(c.After, "?#") != ""
	return isFirst && hasRoutes || c.Use.Kind != term.Sink
}

var parsedWhole = &trip.Question{Picks: func(t *trip.Trip, _ term.Site) bool {
	return t.IsParsed() && t.IsAll() && t.Use.Place == place.URL && !t.Passes(variant.Step.Changes)
}}

func isOnlyDecoded(c *Case) bool {
	// Have: id, _ := url.QueryUnescape(answer.UploadID), and no whole query
	if c.Root.Form == term.Unknown && c.From.Coding == term.Raw && c.From.Place == "" {
		return c.Place.IsReadable() && !c.Passes(variant.Step.IsEscaper)
	}
	if c.From.Coding != term.Raw || c.Root.Origin == term.Requested || c.Root.Site == nil || c.Root.Site.Symbol.Path() != "net/url" {
		return false
	}
	// Have: strings.Split(u.Path, "/")[1] or path.Base(u.Path), unless that is taken for the name of a file
	if c.Root.Site.Symbol == symbol.URLPath {
		isSegment := c.Passes(func(s variant.Step) bool { return s.Op == term.Before || s.Op == term.After || s.Op == term.Between })
		return isSegment && !c.Passes(func(s variant.Step) bool { return s.Op == term.NamesFile })
	}
	return c.Root.Place == place.QueryValue
}

var isDecoded = &trip.Question{Picks: func(t *trip.Trip, _ term.Site) bool { return t.IsInput() }}
