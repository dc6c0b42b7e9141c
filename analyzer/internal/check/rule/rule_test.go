package rule_test

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"golang.org/x/tools/go/analysis"

	"github.com/urlencvet/urlencvet/analyzer"
	"github.com/urlencvet/urlencvet/analyzer/internal/testing/snippet"
	"github.com/urlencvet/urlencvet/internal/outcome"
)

func TestFindings(t *testing.T) {
	snippet.Each(t, "findings.txtar", func(t *testing.T, source string) {
		p := snippet.Load(t, source)
		result := p.AskWhy().Run(analyzer.Analyzer)
		for _, file := range p.Main().Files {
			snippet.ExpectReasons(t, p.Main().Fset, file, &result)
		}
		var remarks []snippet.Remark
		for _, f := range result.Findings {
			remarks = append(remarks, snippet.Remark{Pos: f.Pos, Text: f.Message})
		}
		p.Expect(remarks)
	})
}

func auditor(t *testing.T, source string) *analysis.Analyzer {
	a, err := analyzer.New(analyzer.Config{Enable: []string{"unescaped-input", "undecoded-input"}})
	if err != nil {
		t.Fatal(err)
	}
	snippet.SetFlags(t, a, source)
	return a
}

// Each comment gives the value, the reason for its rank, and the line as its fix leaves it or why it has none.
func TestAudit(t *testing.T) {
	snippet.Each(t, "audit.txtar", func(t *testing.T, source string) {
		p := snippet.Load(t, source)
		var remarks []snippet.Remark
		for _, f := range p.Run(auditor(t, source)).Findings {
			if f.Category == "unescaped-input" && f.Fix != nil && f.Assumes == "" {
				t.Errorf("the fix of %s is safe", f.Message)
			}
			remarks = append(remarks, snippet.Remark{Pos: f.Pos, Text: describe(f)})
		}
		p.Expect(remarks)
	})
}

func describe(f outcome.Finding) string {
	if f.Category == "dot-segment" {
		return f.Message
	}
	fix := "no fix: " + f.NoFix
	if f.Fix != nil {
		fix = ""
		for _, edit := range f.Fix.TextEdits {
			if edit.Pos >= f.Pos {
				fix += string(edit.NewText)
			}
		}
	}
	return fmt.Sprintf("%s, %s; %s", f.Value, cmp.Or(f.Reason, f.Category), fix)
}

func TestSourcesAndPlaces(t *testing.T) {
	snippet.Each(t, "sources.txtar", func(t *testing.T, source string) {
		p := snippet.Load(t, source)
		var remarks []snippet.Remark
		for _, f := range p.Run(auditor(t, source)).Findings {
			// The other bare values on a line are there only to make it a URL.
			line := strings.Split(p.Sources["a.go"], "\n")[p.Main().Fset.Position(f.Pos).Line-1]
			if f.Category != "unescaped-input" || strings.Contains(line, f.Category) {
				remarks = append(remarks, snippet.Remark{Pos: f.Pos, Text: f.Category})
			}
		}
		p.Expect(remarks)
	})
}
