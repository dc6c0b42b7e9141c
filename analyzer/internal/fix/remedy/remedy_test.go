package remedy_test

import (
	"strings"
	"testing"

	"github.com/urlencvet/urlencvet/analyzer"
	"github.com/urlencvet/urlencvet/analyzer/internal/testing/snippet"
	"github.com/urlencvet/urlencvet/internal/outcome"
)

// Each case is a package of its own, since a writer and a reader in one look like a pair.
func TestGrades(t *testing.T) {
	snippet.Each(t, "grades.txtar", func(t *testing.T, source string) {
		p := snippet.Load(t, source)
		var remarks []snippet.Remark
		for _, f := range p.Run(analyzer.Analyzer).Findings {
			remarks = append(remarks, snippet.Remark{Pos: f.Pos, Text: describe(f.Remedy)})
			if offered, safe := f.SuggestedFixes != nil, f.Fix != nil && f.Assumes == ""; offered != safe {
				t.Errorf("offered to drivers: %t, of %s", offered, describe(f.Remedy))
			}
			escaper, swaps := strings.CutPrefix(describe(f.Remedy), "safe: Use ")
			if f.SuitsPathEscape {
				escaper = "url.PathEscape"
			}
			if swaps && !strings.Contains(f.Message, "use "+escaper+" (") && !strings.Contains(f.Message, "url.UserPassword") {
				t.Errorf("the fix writes %s, but the message is %s", escaper, f.Message)
			}
		}
		p.Expect(remarks)
	})
}

func describe(r outcome.Remedy) string {
	switch {
	case r.Fix == nil:
		return "none: " + r.NoFix
	case r.Assumes != "":
		return "unsafe: " + r.Fix.Message + ", if " + r.Assumes
	}
	return "safe: " + r.Fix.Message
}
