package excuse

import (
	"regexp"
	"strings"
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
		Applies: func(c *Case) bool {
			return strings.ContainsAny(c.Literal[c.Witness.Offset:][:1], "% ") && !c.SpotAt(c.Witness.Offset).IsWeb()
		},
	},
	{
		Name:    "unfilled-verb",
		Reason:  "It is a printf verb, on a branch that leaves the format as it is.",
		Rules:   []string{MalformedURL},
		Example: `func Item() { http.Get("https://h/items/%s") }`,
		Applies: func(c *Case) bool { return verb.MatchString(c.Literal[c.Witness.Offset:] + c.After) },
	},
}

var verb = regexp.MustCompile(`^%[sdvq]($|\PL)`)
