package render

import (
	"strings"
	"testing"

	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/finding"
)

func TestOneFaultThroughAClientIsShownOnce(t *testing.T) {
	for repeats, want := range map[int]int{3: 3, 40: 1} {
		doc := &Document{Findings: []finding.Finding{{Message: "another fault"}}}
		for line := range repeats {
			at := finding.Location{File: "a.go", Range: finding.Range{Start: finding.Position{Line: line + 1, Column: 1}}}
			doc.Findings = append(doc.Findings, finding.Finding{Message: "wrong escaper", Location: at, Related: new(finding.Related)})
		}
		var out strings.Builder
		if err := Terminal(false, 0)(&out, doc); err != nil {
			t.Fatal(err)
		}
		got := out.String()
		if strings.Count(got, "wrong escaper") != want || !strings.Contains(got, "another fault") || strings.Contains(got, "in 39 more places") != (want == 1) {
			t.Errorf("%d repeats are shown as\n%s", repeats, got)
		}
	}
}
