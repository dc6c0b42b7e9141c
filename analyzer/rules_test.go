package analyzer_test

import (
	"fmt"
	"slices"
	"testing"

	"golang.org/x/tools/go/analysis/analysistest"
	"golang.org/x/tools/imports"

	"github.com/urlencvet/urlencvet/analyzer"
	"github.com/urlencvet/urlencvet/analyzer/internal/testing/snippet"
)

const rulesHeading = `# Rules

<!-- Written by: go test ./analyzer -run RulesPage -update -->

` + "`urlencvet explain RULE`" + ` prints the same text, and [flags](command.md#flags) switch rules on and off.
`

func TestRulesPageIsCurrent(t *testing.T) {
	page := rulesHeading
	for _, r := range slices.Concat(analyzer.Rules(), analyzer.Notices()) {
		page += "\n" + r.Markdown()
	}
	snippet.ExpectPage(t, "../docs/rules.md", page)
}

// noting is a test that leaves it to its caller to judge the diagnostics.
type noting struct{}

func (noting) Errorf(string, ...any) {}

// Each bad example gets just its own rule, and no good one gets any.
func TestRuleExamples(t *testing.T) {
	t.Parallel()
	files, about, want := map[string]string{}, map[string]string{}, map[string][]string{}
	for i, r := range slices.Concat(analyzer.Rules(), analyzer.Notices()) {
		if r.Bad == "" {
			continue
		}
		for kind, code := range map[string]string{"bad": r.Bad, "good": r.Good} {
			pkg := fmt.Sprint(kind, i)
			src, err := imports.Process(pkg+".go", []byte("package "+pkg+"\n"+`import ("encoding/base64"; "fmt"; "net/http"; "net/url"; "os"; "strings")`+"\n"+code), nil)
			if err != nil {
				t.Fatalf("%s: %v", r.ID, err)
			}
			files[pkg+"/example.go"], about[pkg], want[pkg] = string(src), r.ID, nil
		}
		want[fmt.Sprint("bad", i)] = []string{r.ID}
	}
	dir, cleanup, err := analysistest.WriteFiles(files)
	if err != nil {
		t.Fatal(err)
	}
	defer cleanup()
	results := analysistest.Run(noting{}, dir, asDriven(t, analyzer.Config{Enable: []string{"all"}}), "./...")
	if len(results) != len(want) {
		t.Fatalf("%d examples were analysed, want %d", len(results), len(want))
	}
	for _, result := range results {
		var got []string
		for _, d := range result.Action.Diagnostics {
			// Nearly every path can have a dot segment, so that counts only in its own examples.
			if d.Category != "dot-segment" || about[result.Action.Package.Name] == d.Category {
				got = append(got, d.Category)
			}
		}
		if pkg := result.Action.Package.Name; result.Action.Err != nil || !slices.Equal(got, want[pkg]) {
			t.Errorf("%s gives %v (error %v), want %v", files[pkg+"/example.go"], got, result.Action.Err, want[pkg])
		}
	}
}
