package rule

import (
	"fmt"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/position"
	"github.com/urlencvet/urlencvet/analyzer/internal/text"
	"github.com/urlencvet/urlencvet/analyzer/internal/trip"
)

var escapedStructure = &Rule{
	Doc{
		ID:      "escaped-structure",
		Default: true,
		Summary: "A whole URL, route or query is escaped as one value, and then used as that URL, route or query.",
		Why:     "An escaper for one value also escapes the delimiters, so the receiver sees a single name with no parts.",
		Bad: `func rounds(season string) (*http.Response, error) {
	return http.Get("https://league.example/rounds?" + url.QueryEscape("season="+season+"&page=1"))
}`,
		Good: `func rounds(season string) (*http.Response, error) {
	return http.Get("https://league.example/rounds?season=" + url.QueryEscape(season) + "&page=1")
}`,
		Fix: "No: each value inside needs an escaper of its own.",
	},
	eachTrip(judgeStructure),
}

func judgeStructure(c *checker, t *trip.Trip) (finding, bool) {
	if len(t.Layers) == 0 || t.Use.State == text.Raw || t.Carried || t.Use.Place == text.CopySource {
		return finding{}, false
	}
	layer := t.Layers[len(t.Layers)-1]
	if layer.Step == trip.FromSource || !layer.Place.IsForOneValue() || t.Steps[layer.Step].Before != "" {
		return finding{}, false // the first piece of what was escaped speaks for all of it
	}
	whole := wrapped(t, layer.Step)
	kind := lostStructure(t, whole)
	if kind == "" || !c.IsCredible(t, layer.Site) {
		return finding{}, false
	}
	example := strings.NewReplacer(text.HoleMark, "x", text.GapMark, "x").Replace(whole)
	sent := layer.Place.Encode(example)
	for _, step := range t.Steps[layer.Step+1:] {
		sent, _ = step.Apply(sent)
	}
	if keepsDelimiters(example, sent) {
		return finding{}, false
	}
	return finding{
		site: layer.Site, other: t.Use.Site,
		what:   describe(layer.Site) + " of a whole " + kind,
		proof:  fmt.Sprintf("%q is sent as %q, one name with no parts", example, sent),
		advice: "escape each value before it goes into the " + kind,
		fix:    noFix("each value inside needs an escaper of its own"),
	}, true
}

// wrapped returns the skeleton of all that a step escaped.
func wrapped(t *trip.Trip, step int) string {
	first := text.HoleMark
	switch origin := t.OriginAt(step); {
	case t.IsLiteral():
		first = t.Plain
	case origin.State == text.Escaped && origin.Place == text.URL && origin.Whole:
		first = "https://example.com/a"
	case origin.State == text.Escaped && origin.Place == text.Query && origin.Whole:
		first = "a=1&b=2"
	case t.Root.Kind == text.Unknown && t.Use.NeedsScheme() && t.Before+t.After+t.Steps[step].After == "":
		first = "https://example.com/a"
	}
	return first + t.Steps[step].After
}

// lostStructure returns what the escaped text is, if it is used as just that.
func lostStructure(t *trip.Trip, whole string) string {
	isURL := strings.Contains(whole, "://")
	isQuery := position.StartsWithKey(strings.TrimPrefix(whole, "?"))
	atStart := t.Use.Kind == text.Take && t.Use.Place == text.URL && t.Before == ""
	afterBase := t.IsCertain() && strings.Trim(t.Preceding, text.HoleMark+"/") == "" && !strings.Contains(t.After, "/") &&
		(t.Place == text.Path || t.Place == "" || t.Place == text.Host)
	afterHost := t.Scheme != "" && t.Place == "" && !strings.Contains(t.Preceding, "/") && strings.HasPrefix(whole, "/")
	switch {
	case isQuery && (t.Place == text.Query && t.Preceding == "" || atStart || t.Use.Place == text.Body && t.Before == "" && strings.Contains(whole, "&")):
		return "query"
	case isURL && atStart:
		return "URL"
	case isURL:
		return ""
	case atStart && isRoute(whole, 1), afterBase && isRoute(whole, 2), afterHost:
		return "route"
	}
	return ""
}

// isRoute reports whether a skeleton has a word of its own, and a query or that many slashes.
func isRoute(skeleton string, slashes int) bool {
	_, query, _ := strings.Cut(skeleton, "?")
	return strings.Trim(skeleton, text.HoleMark+"/") != "" && (strings.Count(skeleton, "/") >= slashes || position.StartsWithKey(query))
}

// keepsDelimiters reports whether sent has as many delimiters as plain.
func keepsDelimiters(plain, sent string) bool {
	for _, delimiter := range []string{"/", "?", "=", "&"} {
		if strings.Count(plain, delimiter) > strings.Count(sent, delimiter) {
			return false
		}
	}
	return true
}
