package excuse

import (
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/kind"
	"github.com/urlencvet/urlencvet/analyzer/internal/place"
	"github.com/urlencvet/urlencvet/analyzer/internal/symbol"
	"github.com/urlencvet/urlencvet/analyzer/internal/term"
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
			isOnlyNamed := c.Root.Form == term.Unknown && c.From.State != term.Raw
			return isOnlyNamed && (!kind.OfName(c.Root.Str).HoldsAnyByte() || escapedNames.In(c.Root.Str))
		},
	},
}

// holdsAnyByte reports whether the text is taken to need an escaper only because it was decoded, or is plain.
func (c *Case) holdsAnyByte() bool {
	return c.Root.State != term.Made && (c.From.State == term.Raw || c.From.State == term.Plain)
}

func mayBeBase(c *Case) bool {
	switch {
	case c.holdsAnyByte() && c.From.IsAddress():
		return false
	case c.Place == place.FirstSegment: // u.Parse(s + "/a") has its base already
		return c.holdsAnyByte() && c.Sink() != symbol.URLParse
	}
	return c.Relative && c.Place.Part() == place.Path
}

// isConfiguredPath reports whether either routes are put under such a path, or it is not seen to be requested.
func isConfiguredPath(c *Case) bool {
	if c.From.Site.Symbol != symbol.URLPath || c.Root.Op == term.Requested || c.Place.PlusIsSpace() {
		return false
	}
	isFirst := c.Place != place.Path || strings.Trim(c.Preceding, place.HoleMark+"/") == ""
	isJoinedTo := c.Sink() == symbol.JoinPath && c.Before == ""
	hasRoutes := isJoinedTo || place.UpTo(c.After, "?#") != ""
	return isFirst && hasRoutes || c.Use.Kind != term.Sink
}
