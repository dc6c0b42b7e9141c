package edit_test

import (
	"go/format"
	"strings"
	"testing"

	"golang.org/x/tools/go/analysis"

	"github.com/urlencvet/urlencvet/analyzer"
	"github.com/urlencvet/urlencvet/analyzer/internal/testing/snippet"
)

// Each case is some declarations, a line "becomes", and what all their fixes make of them.
// Each fix alone must also leave code that compiles.
func TestEdits(t *testing.T) {
	snippet.Each(t, "edits.txtar", func(t *testing.T, source string) {
		a, err := analyzer.New(analyzer.Config{UnsafeFixes: true})
		if err != nil {
			t.Fatal(err)
		}
		snippet.SetFlags(t, a, source)
		before, want, _ := strings.Cut(source, "becomes\n")
		p := snippet.Load(t, before)
		var all []analysis.TextEdit
		for _, f := range p.Run(a).Findings {
			for _, fix := range f.SuggestedFixes {
				all = append(all, fix.TextEdits...)
				snippet.Load(t, p.Edited(fix.TextEdits))
			}
		}
		if got, want := apply(t, p, all), apply(t, snippet.Load(t, want), nil); got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	})
}

// apply returns the first file after the edits, formatted. Identical edits count once.
func apply(t *testing.T, p *snippet.Program, edits []analysis.TextEdit) string {
	t.Helper()
	source, _, _ := strings.Cut(p.Edited(edits), "\n== ")
	formatted, err := format.Source([]byte(source))
	if err != nil {
		t.Fatalf("%v in\n%s", err, source)
	}
	return string(formatted)
}
