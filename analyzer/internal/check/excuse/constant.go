package excuse

import (
	"regexp"
	"slices"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/trip"
	"github.com/urlencvet/urlencvet/analyzer/internal/source/symbol"
)

// constants are the excuses for a literal that looks broken.
var constants = Table{
	{
		Name:    "template",
		Reason:  "The URL has {{ }} in it, and is filled in before it is sent.",
		Rules:   []string{MalformedURL},
		Example: `func Search() { url.Parse("https://h/?q={{ .Query }}") }`,
		Applies: func(c *Case) bool { return strings.Contains(c.Before+c.Literal+c.After, "{{") },
	},
	{
		Name:    "not-web",
		Reason:  "The scheme is not http, and its readers have rules of their own.",
		Rules:   []string{MalformedURL},
		Example: `func Socket() { url.Parse("postgres://%2Fvar%2Frun/app") }`,
		Applies: func(c *Case) bool { return !c.SpotAt(c.Witness.Offset).IsWeb() },
	},
	{
		Name:    "unfilled-verb",
		Reason:  "It is a printf verb, on a branch that leaves the format as it is.",
		Rules:   []string{MalformedURL},
		Example: `func Item() { http.Get("https://h/items/%s") }`,
		Applies: func(c *Case) bool { return verb.MatchString(c.Literal[c.Witness.Offset:] + c.After) },
	},
	{
		Name:   "query-rebuilt",
		Reason: "The URL is only parsed, by a function that gives it another query.",
		Rules:  []string{MalformedURL},
		Example: `func Sorted() string {
	u, _ := url.Parse("https://h/?sort=name desc")
	u.RawQuery = u.Query().Encode()
	return u.String()
}`,
		Applies: func(c *Case) bool {
			isHere := func(t *trip.Trip) bool { return t.Use.Func == c.Use.Func }
			return c.Literal[c.Witness.Offset] == ' ' && c.IsParsed() && slices.ContainsFunc(c.Index.Ask(setsQuery, term.Site{}), isHere)
		},
	},
}

var verb = regexp.MustCompile(`^%[sdvq]($|\PL)`)

var setsQuery = &trip.Question{Picks: func(t *trip.Trip, _ term.Site) bool { return t.Sink() == symbol.URLRawQuery }}
