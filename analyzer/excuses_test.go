package analyzer

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/analysis"

	"github.com/urlencvet/urlencvet/analyzer/internal/check/excuse"
	"github.com/urlencvet/urlencvet/analyzer/internal/testing/snippet"
	"github.com/urlencvet/urlencvet/internal/outcome"
)

// withExcuses returns what the analyzer makes of an example's own package, with the flags that a comment in it names.
func withExcuses(t *testing.T, example string, excuses excuse.Table) (last *outcome.Package) {
	config := new(Config)
	a := newAnalyzer(config)
	snippet.SetFlags(t, a, example)
	a.Run = func(pass *analysis.Pass) (_ any, err error) {
		last, err = run(pass, config, excuses)
		return last, err
	}
	snippet.Load(t, example).AskWhy().Run(a)
	return last
}

func TestListOfExcuses(t *testing.T) {
	var page strings.Builder
	page.WriteString("# Excuses\n\n<!-- Written by: go test ./analyzer -update -->\n\n" +
		"For contributors. A value that would not survive its URL is reported, unless one of these holds. " +
		"[`urlencvet why`](command.md#why) names the one that did.\n\n| Excuse | Rules | Reason |\n|---|---|---|\n")
	for _, e := range excuse.All {
		fmt.Fprintf(&page, "| `%s` | %s | %s |\n", e.Name, cmp.Or(strings.Join(e.Rules, ", "), "all"), e.Reason)
	}
	snippet.ExpectPage(t, "../docs/excuses.md", page.String())
}

func TestEachExcuseIsNeeded(t *testing.T) {
	for _, e := range excuse.All {
		t.Run(e.Name, func(t *testing.T) {
			with := withExcuses(t, e.Example, excuse.All)
			if len(with.Findings) > 0 {
				t.Errorf("the example is reported: %s", with.Findings[0].Message)
			}
			isThis := func(x outcome.Explanation) bool { return x.Verdict == outcome.Excused && x.Label == e.Name }
			if !slices.ContainsFunc(with.Explanations, isThis) {
				t.Errorf("the example is quiet for other reasons: %v", with.Explanations)
			}
			others := slices.DeleteFunc(slices.Clone(excuse.All), func(other *excuse.Excuse) bool { return other == e })
			if without := withExcuses(t, e.Example, others); len(without.Findings) == 0 {
				t.Errorf("the example is quiet without the excuse: %v", without.Explanations)
			}
		})
	}
}
