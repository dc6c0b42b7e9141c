package excuse

import (
	"slices"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/trip"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/variant"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
)

// checks are the excuses for a witness that the code may not let get as far as the fault.
var checks = Table{
	{
		Name:   "checked",
		Reason: "A test refuses each value that would go wrong.",
		Example: `func Item(s string) {
	if !strings.Contains(s, " ") {
		http.Get("https://h/items/" + url.QueryEscape(s))
	}
}`,
		Applies: func(c *Case) bool { return c.Witness.Met&trip.Refusal != 0 },
	},
	{
		Name:   "checked-unseen",
		Reason: "A return or panic on the way, or in a middleware, depends on the value in a way that cannot be run: a loop, a lookup, a parser or a function out of sight.",
		Example: `func Item(r *http.Request, known map[string]bool) {
	if id := r.FormValue("id"); known[id] {
		http.Get("https://h/?id=" + id)
	}
}`,
		Applies: func(c *Case) bool {
			if c.Rule == UnescapedInput { // a test may let anything through, unlike an encoder, which may return tame text as it is
				isRebuiltThere := func(t *trip.Trip) bool { return t.Use == c.Use && t.Passes(variant.Step.IsRebuilding) }
				return c.Passes(variant.Step.IsRebuilding) || slices.ContainsFunc(c.Index.InOperand(c.Join()), isRebuiltThere)
			}
			return c.Witness.Met&trip.OpaqueCheck != 0 || c.Trip != nil && c.Index.MiddlewareKeys[c.Root.Key]
		},
	},
	{
		Name:    "tame-kind",
		Reason:  "The name or key of the value says what it is, such as a mail address, a token or text that is escaped already, and that cannot hold the bytes that would go wrong.",
		Rules:   []string{WrongEscape, DoubleEscape, MissingEscape},
		Example: `func Member(email string) { http.Get("https://h/members/" + url.QueryEscape(email)) }`,
		Applies: isTameByName,
	},
	{
		Name:    "rewritten",
		Reason:  "The escaped text is made into other text on purpose, such as a slug.",
		Example: `func Post(s string) string { return "/posts/" + strings.ReplaceAll(url.QueryEscape(s), "+", "-") }`,
		Applies: func(c *Case) bool { return c.Witness.Met&trip.Rewriting != 0 },
	},
	{
		Name:   "state-tested",
		Reason: "The text is escaped on some branches or in some requests only, and a test that may tell which lies in between.",
		Rules:  []string{DoubleEscape, DoubleUnescape, MissingEscape, UnescapedInput, DroppedRawPath},
		Example: `func ID(r *http.Request) (string, error) {
	if r.URL.RawPath == "" {
		return r.PathValue("id"), nil
	}
	return url.PathUnescape(r.PathValue("id"))
}`,
		// Routers disagree on a segment, so that one counts as being in either state.
		Applies: func(c *Case) bool {
			return c.Guarded && (c.Mixed || c.Root.Place == place.Segment || c.Rule == DroppedRawPath)
		},
	},
	{
		Name:   "cleaned-on-a-branch",
		Reason: "On another branch the value is replaced, perhaps by its own escaped or decoded form where it needs that.",
		Rules:  []string{MissingEscape, UnescapedInput, DoubleEscape, MissingUnescape, UndecodedInput},
		Example: `func Find(r *http.Request, n int) {
	q := r.FormValue("q")
	if n > 0 {
		q = url.QueryEscape(q)
	}
	http.Get("https://h/?q=" + q)
}`,
		Applies: func(c *Case) bool {
			if slices.Contains(bare, c.Rule) {
				return c.Replaceable
			}
			// Have: key, err := url.QueryUnescape(event.Key); if err != nil { key = event.Key }
			isAsReceived := len(c.Layers) == 0 || c.Layers[0].Step == variant.FromSource
			return isAsReceived && (c.Replaceable && c.Rule != DoubleEscape || c.Mixed && c.Root.Place == place.QueryValue)
		},
	},
}

func isTameByName(c *Case) bool {
	switch name := c.Root.Str; {
	case c.Passes(variant.Step.IsDecoder):
		return false
	case c.Root.Form != term.Unknown: // r.PathValue("sha256")
		return nameRulesOut(c.Root.Key, c.Witness.Value)
	case c.Rule != MissingEscape: // url.QueryEscape(email)
		return nameRulesOut(name, c.Witness.Value)
	default: // "https://bot:" + token + "@h", or "file://" + escapedPath
		return c.Place.Part() == place.Userinfo && tameNames.In(name) || escapedNames.In(name)
	}
}
