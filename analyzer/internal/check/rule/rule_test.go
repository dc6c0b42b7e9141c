package rule_test

import (
	"testing"

	"github.com/urlencvet/urlencvet/analyzer"
	"github.com/urlencvet/urlencvet/analyzer/internal/testing/snippet"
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
