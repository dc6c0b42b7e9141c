package analyzer_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"github.com/urlencvet/urlencvet/analyzer"
	"github.com/urlencvet/urlencvet/analyzer/internal/check/excuse"
)

// A fixture is a program in the notation of package snippet.
type fixture struct{ name, source string }

// allFixtures returns the examples of the rules and excuses, the snippets of the analyzer's parts, and the packages in testdata/src.
func allFixtures(t testing.TB) (all []fixture) {
	for _, r := range analyzer.Rules() {
		all = append(all, fixture{r.ID + " bad", r.Bad}, fixture{r.ID + " good", r.Good})
	}
	for _, e := range excuse.All {
		all = append(all, fixture{"excuse " + e.Name, e.Example})
	}
	for _, name := range []string{"check/rule/testdata/findings.txtar", "check/rule/testdata/audit.txtar", "check/rule/testdata/sources.txtar", "fix/remedy/testdata/grades.txtar", "fix/edit/testdata/edits.txtar"} {
		for _, section := range txtar.Parse([]byte(read(t, "internal/"+name))).Files {
			before, _, _ := strings.Cut(string(section.Data), "becomes\n")
			all = append(all, fixture{section.Name, before})
		}
	}
	var libraries string
	for _, name := range glob(t, "../testdata/src/lib/*/*.go") {
		libraries += "== " + strings.TrimPrefix(filepath.ToSlash(name), "../testdata/src/") + "\n" + read(t, name)
	}
	for _, folder := range glob(t, "../testdata/src/*") {
		var files []string
		for _, name := range glob(t, folder+"/*.go") {
			files = append(files, filepath.Base(name)+"\n"+read(t, name))
		}
		if _, source, ok := strings.Cut(strings.Join(files, "== "), "\n"); ok {
			if strings.Contains(source, `"lib/`) {
				source += libraries
			}
			all = append(all, fixture{"src " + filepath.Base(folder), source})
		}
	}
	return all
}

func glob(t testing.TB, pattern string) []string {
	names, err := filepath.Glob(pattern)
	if err != nil {
		t.Fatal(err)
	}
	return names
}

func read(t testing.TB, name string) string {
	content, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(content), "\r\n", "\n")
}
