package excuse

import (
	"slices"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/trip"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/variant"
	"github.com/urlencvet/urlencvet/analyzer/internal/source/symbol"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
)

// unescaped are the excuses for text that has no escaper.
var unescaped = Table{
	{
		Name:    "may-be-base",
		Reason:  "The value begins the URL, so it may be a base URL with delimiters of its own.",
		Rules:   []string{MissingEscape, UnescapedInput, DotSegment},
		Example: `func Status(r *http.Request) { http.Get(r.FormValue("server") + "/status") }`,
		Applies: mayBeBase,
	},
	{
		Name:   "route",
		Reason: "The value is a whole route, or what comes before one: callers build it with delimiters, or its name says so.",
		Rules:  []string{UnescapedInput, DotSegment},
		Example: `// with -enable=unescaped-input
func Get(s string) { http.Get("https://h/shop/" + s) }
func Item(id int)  { Get("items/" + strconv.Itoa(id)) }`,
		Applies: isRoute,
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
		Name:   "only-tagged",
		Reason: "Only a struct tag shows the state of the text. Clients fill such structs too, so that tells what a decoder meets and no more.",
		Rules:  []string{EscapedStructure, DoubleEscape, WrongEscape},
		Example: `type Item struct{ Href string ` + "`xml:\"href\"`" + ` }
func Get(i Item) { http.Get((&url.URL{Host: "h", Path: i.Href}).String()) }`,
		Applies: func(c *Case) bool {
			return c.Root.Origin == term.Tagged && (len(c.Layers) == 0 || c.Layers[0].Step == variant.FromSource)
		},
	},
	{
		Name:   "spare-rawpath",
		Reason: "net/url ignores a RawPath that is no escaped form of Path, and Path is not made from this one.",
		Rules:  bare,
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
		Rules:  bare,
		Example: `func Verbatim(r *http.Request) *url.URL {
	u := r.URL
	u.Opaque, u.Path = u.Host+u.Path, ""
	return u
}`,
		Applies: func(c *Case) bool { return c.From.Site.Symbol == symbol.URLPath && c.Sink() == symbol.URLOpaque },
	},
}

// holdsAnyByte reports whether the text is taken to need an escaper only because it may hold anything.
func (c *Case) holdsAnyByte() bool {
	return c.Root.State != term.Made && c.From.Coding != term.Escaped
}

func mayBeBase(c *Case) bool {
	switch {
	case c.holdsAnyByte() && c.From.IsAddress():
		return isPathOfBase(c)
	case c.Before == "/" && c.After == "": // "/" + strings.TrimLeft(next, "/"), which had a slash of its own
		return c.Passes(func(s variant.Step) bool {
			return s.Op.Cuts() && s.Op >= term.TrimPrefix && strings.Contains(s.Operand, "/")
		})
	case c.Place == place.FirstSegment: // u.Parse(s + "/a") has its base already
		return c.holdsAnyByte() && c.Sink() != symbol.URLParse
	}
	return c.Relative && c.Place.Part() == place.Path
}

// isPathOfBase reports whether routes are put under the path of a URL that no request brought: base.Path + "/items".
func isPathOfBase(c *Case) bool {
	if c.From.Site.Symbol != symbol.URLPath || c.Root.Origin == term.Requested || c.Place.PlusIsSpace() {
		return false
	}
	isFirst := c.Place != place.Path || strings.Trim(c.Preceding, place.HoleMark+"/") == ""
	isJoinedTo := c.Sink() == symbol.JoinPath && c.Before == ""
	return isFirst && (isJoinedTo || place.UpTo(c.After, "?#") != "")
}

var parsedWhole = &trip.Question{Picks: func(t *trip.Trip, _ term.Site) bool {
	return t.IsParsed() && t.IsAll() && t.Use.Place == place.URL && !t.Passes(variant.Step.Changes)
}}

var isDecoded = &trip.Question{Picks: func(t *trip.Trip, _ term.Site) bool { return t.IsInput() }}

func isRoute(c *Case) bool {
	if c.Place.Part() != place.Path || c.Root.Form != term.Unknown || c.IsLocal() || trip.IsEscapedValue(c.Piece) {
		return false
	}
	name, isAlone := c.Root.Str, c.IsWholeRoute() && !slices.Contains(c.Within, c.Join())
	isLast := place.UpTo(c.After, "?#"+place.HoleMark) == ""
	switch join := c.Join(); {
	case baseNames.Ends(name) && !isLast: // host + "/" + prefix + "/items"
		return true
	case isAlone && (routeNames.Ends(name) || join.Site.IsImported() || !join.Site.Pos.IsValid() && c.Use.Site.IsImported()): // base + "/api/" + endpoint
		return true
	case !c.Index.IsRoute(join): // the others are routes
		return false
	case isAlone, routeNames.Ends(name), strings.EqualFold(name, "path"):
		return true
	}
	// Have: c.get(id) and c.get(id + "/keys"), where the first is still a value
	return !slices.ContainsFunc(c.Arguments, func(o variant.Operand) bool { return o.IsOwn() && !c.Index.IsRoute(o) })
}
