package rule

import (
	"go/token"
	"slices"

	"github.com/urlencvet/urlencvet/analyzer/internal/remedy"
	"github.com/urlencvet/urlencvet/analyzer/internal/text"
	"github.com/urlencvet/urlencvet/analyzer/internal/trip"
)

// UnescapedInput is the one rule that needs more of a package to be looked at.
var UnescapedInput = &Rule{
	Doc{
		ID:      "unescaped-input",
		Summary: "A string of unknown origin goes into a path or query unescaped.",
		Why: "If it can hold `?`, `#` or `&`, it changes the request. Most such strings are identifiers or are escaped already, " +
			"so this rule is for an audit, and is off by default.",
		Bad: `func branch(name string) (*http.Response, error) {
	return http.Get("https://git.example/branches/" + name)
}`,
		Good: `func branch(name string) (*http.Response, error) {
	return http.Get("https://git.example/branches/" + url.PathEscape(name))
}`,
		Fix: "No: the text may be escaped already.",
	},
	eachTrip(judgeInput),
}

func judgeInput(c *checker, t *trip.Trip) (finding, bool) {
	inValue := slices.Contains([]text.Place{text.Path, text.QueryValue, text.FormValue}, t.Place)
	// What stands first is the base URL.
	if !inValue || t.Carried || t.Root.Kind != text.Unknown || len(t.Layers) > 0 || t.Relative || t.Preceding == "" || t.Operand.Site.In != "" {
		return finding{}, false
	}
	expr := c.edit.OperandExpr(t.Operand)
	w, found := t.Witness(t.Place, []string{"a&b", "a?b"})
	if expr == nil || !found || !c.IsCredible(t, t.Operand.Site) {
		return finding{}, false
	}
	return finding{
		site: text.Site{Pos: expr.Pos()}, other: t.Use.Site,
		what:  "unescaped text of unknown origin in " + t.Place.Describe(),
		proof: w.String(), advice: c.sends(token.NoPos, remedy.Fitting(t), w.Value),
		fix: noFix("the text may be escaped already"),
	}, true
}
