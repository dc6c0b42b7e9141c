package rule_test

import (
	"testing"

	"github.com/urlencvet/urlencvet/analyzer"
	"github.com/urlencvet/urlencvet/analyzer/internal/snippet"
)

func TestFindings(t *testing.T) {
	snippet.Each(t, "findings.txtar", func(t *testing.T, source string) {
		p := snippet.Load(t, source)
		var remarks []snippet.Remark
		for _, f := range p.Run(analyzer.Analyzer).Findings {
			remarks = append(remarks, snippet.Remark{Pos: f.Pos, Text: f.Message})
		}
		p.Expect(remarks)
	})
}
