package rule

import (
	"slices"

	"github.com/urlencvet/urlencvet/analyzer/internal/check/audit"
	"github.com/urlencvet/urlencvet/analyzer/internal/check/excuse"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/trip"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
)

var unescapedInput = &Rule{
	Doc{
		ID:      excuse.UnescapedInput,
		Summary: "A value goes into a URL unescaped, and the source does not show whether it can hold a delimiter.",
		Why: "If it can hold `?`, `#` or `&`, it changes the request. Most such values are identifiers or are escaped already, " +
			"so this rule is off by default. The command lists its findings last, the likeliest first, each with the reason for its rank. " +
			"It is the fault of `missing-escape` with less proof, and an ignore directive for either covers both.",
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

// judgeInput also takes the proven values, since an excuse that goes by a name keeps one only out of the default check.
func judgeInput(c *checker, t *trip.Trip) *suspicion {
	v := bareValueOf(t)
	if v.site == (term.Site{}) || v.site.IsImported() && t.Root.Form == term.Unknown {
		return nil
	}
	guess := c.ranker().Rank(t)
	if !v.isProven {
		v.what, v.samples = guess.Reason, slices.Concat(guess.Samples, v.samples)
	}
	if t.Before != "" && beginsPath(t) && audit.BringsItsSlash(t) {
		v.place = place.Path
	}
	return c.suspect(t, v, guess.Doubt)
}
