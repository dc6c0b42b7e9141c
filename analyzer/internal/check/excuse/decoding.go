package excuse

import (
	"slices"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/trip"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
)

// decoding are the excuses for a decoder.
var decoding = Table{
	{
		Name:   "decoded-to-look",
		Reason: "The decoder's result is only logged, or tested for what it holds.",
		Rules:  []string{DoubleUnescape, WrongUnescape},
		Example: `func Log(r *http.Request) {
	readable, _ := url.QueryUnescape(r.URL.EscapedPath())
	log.Print(readable)
}`,
		Applies: func(c *Case) bool {
			isLookedAt := c.Index.IsUsed(c.Site, term.Show) || c.Index.IsUsed(c.Site, term.Check)
			return c.IsInput() && isLookedAt && c.Index.IsOnlyUsed(c.Site, term.Show, term.Check) && !c.Index.Any(goesOn, c.Site)
		},
	},
	{
		Name:    "whole-url-decoded",
		Reason:  "A whole URL or query has no one decoder, and is decoded only to be read by people.",
		Rules:   []string{WrongUnescape},
		Example: `func Readable(r *http.Request) (string, error) { return url.QueryUnescape(r.RequestURI) }`,
		Applies: func(c *Case) bool { return c.From.Place == place.URL || c.From.Place == place.Query && c.From.Whole },
	},
	{
		Name:   "escaper-at-fault",
		Reason: "The decoder fits the place where the same text is sent, so it is the escaper that is wrong.",
		Rules:  []string{WrongUnescape},
		Example: `func Item(u *url.URL, s string) {
	u.RawPath = "/items/" + url.QueryEscape(s) //urlencvet:ignore wrong-escape reported by itself
	u.Path, _ = url.PathUnescape(u.RawPath + "")
}`,
		Applies: func(c *Case) bool {
			return c.From.Step > 0 && c.Index.Any(sentAs[c.LastStep().Place.PlusIsSpace()], c.From.Site)
		},
	},
	{
		Name:   "fallback",
		Reason: "The same call is also given text that is not decoded yet, for which this text only stands in.",
		Rules:  []string{DoubleUnescape},
		Example: `func Name(r *http.Request) (name string) {
	decode := func(s string) { name, _ = url.PathUnescape(s) }
	try := func(s string) { decode(s) }
	try(r.URL.RawPath)
	try(r.URL.Path)
	return name
}`,
		Applies: func(c *Case) bool {
			isSibling := func(other *trip.Trip) bool {
				return other.Use != c.Use && other.Use.Func == c.Use.Func && other.LastStep().Site == c.Site
			}
			return c.IsInput() && slices.ContainsFunc(c.Index.Ask(notDecodedYet, c.Site), isSibling)
		},
	},
	{
		Name:    "carried-url",
		Reason:  "What is parsed was one value, such as a whole URL in a query, whose own escapes the first decoder left.",
		Rules:   []string{DoubleUnescape},
		Example: `func Next(r *http.Request) (*url.URL, error) { return url.Parse(r.FormValue("next")) }`,
		Applies: wasCarried,
	},
}

var goesOn = &trip.Question{Picks: func(t *trip.Trip, _ term.Site) bool { return !t.IsInput() }}

var notDecodedYet = &trip.Question{Picks: func(t *trip.Trip, _ term.Site) bool {
	return t.IsInput() && !t.IsLiteral() && (t.InputState().Coding != term.Raw || t.Root.State == term.Made)
}}

// sentAs holds, by whether a plus is a space there, the question for the trips on which an escaper's text is sent to such a place.
var sentAs = map[bool]*trip.Question{false: sentWhere(false), true: sentWhere(true)}

func sentWhere(plusIsSpace bool) *trip.Question {
	return &trip.Question{Picks: func(t *trip.Trip, escaper term.Site) bool {
		return t.HasLayer(escaper) && t.Place.IsReadable() && t.Use.State != term.Raw && t.Place.PlusIsSpace() == plusIsSpace
	}}
}

func wasCarried(c *Case) bool {
	switch {
	case c.IsInput():
		return false
	case c.Use.Place == place.Query: // url.ParseQuery(r.FormValue("filter"))
		return c.From.Place != place.Query
	case c.Use.Place != place.URL && c.Use.Place != place.Path, c.From.IsAddress():
		return false
	}
	// What url.PathUnescape is given was hardly one value; what url.QueryUnescape is given may have been.
	byPathDecoder := c.From.Place.Part() == "" && c.From.Step > 0 && !c.Steps[c.From.Step-1].Place.PlusIsSpace()
	return !byPathDecoder
}
