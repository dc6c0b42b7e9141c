package rule

import (
	"cmp"
	"go/token"
	"slices"

	"github.com/urlencvet/urlencvet/analyzer/internal/check/excuse"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/trip"
	"github.com/urlencvet/urlencvet/analyzer/internal/fix/edit"
	"github.com/urlencvet/urlencvet/analyzer/internal/fix/remedy"
	"github.com/urlencvet/urlencvet/analyzer/internal/source/word"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
)

// UnescapedInput is the one rule that needs more of a package to be looked at.
var UnescapedInput = &Rule{
	Doc{
		ID:      excuse.UnescapedInput,
		Summary: "A string of unknown origin goes into a path or query unescaped.",
		Why: "If it can hold `?`, `#` or `&`, it changes the request. Most such strings are identifiers or are escaped already, " +
			"so this rule is for an audit, and is off by default. The command lists its findings last, the likeliest first: " +
			"those whose name suggests free text, then those beside an escaped value, those in a query, and at the end ids.",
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

func judgeInput(c *checker, t *trip.Trip) *suspicion {
	if !isBareInput(t) {
		return nil
	}
	expr := c.edit.OperandExpr(t.Operand)
	if expr == nil {
		return nil
	}
	return &suspicion{
		site: t.Operand.Site, witnesses: t.Witnesses(t.Place, []string{"a&b", "a?b", "a%20b"}),
		describe: func(w trip.Witness) finding {
			return finding{
				site: term.Site{Pos: expr.Pos()}, other: t.Use.Site, doubt: doubtOf(t),
				what: plainly("unescaped " + cmp.Or(edit.Spell(expr), "text") + ", of unknown origin, in " + t.Place.Describe()), proof: w.String(),
				advice: c.sends(token.NoPos, remedy.Fitting(t), w.Value), fix: noFix("the text may be escaped already"),
			}
		},
	}
}

// isBareInput reports whether t is unknown text that this package puts in a path, query or form as it is.
func isBareInput(t *trip.Trip) bool {
	inValue := slices.Contains([]place.Place{place.Path, place.QueryValue, place.FormValue}, t.Place)
	isBase := t.Relative || t.Preceding == ""
	isBare := t.Root.Form == term.Unknown && len(t.Layers) == 0 && !t.Carried
	return inValue && isBare && !isBase && !t.Operand.Site.IsImported()
}

var textWords = word.Of("name title text query search filter path file key label tag branch ref email password message comment")

// doubtOf ranks a finding by its weak signs, from 1 for the likeliest.
func doubtOf(t *trip.Trip) int {
	switch name := t.Root.Str; {
	case idWords.In(name):
		return 5
	case textWords.In(name):
		return 1
	case t.IsBesideEscaped, t.EscapedBy != term.Site{}:
		return 2
	case t.Place != place.Path:
		return 3
	}
	return 4
}
