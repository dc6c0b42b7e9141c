package snippet

import (
	"fmt"
	"go/token"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/txtar"
)

// Each runs a subtest for each section of an archive in testdata.
func Each(t *testing.T, archive string, test func(t *testing.T, source string)) {
	t.Helper()
	cases, err := txtar.ParseFile(filepath.Join("testdata", archive))
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range cases.Files {
		t.Run(c.Name, func(t *testing.T) { test(t, strings.ReplaceAll(string(c.Data), "\r\n", "\n")) })
	}
}

// A Remark is something that was said of a position.
type Remark struct {
	Pos  token.Pos
	Text string
}

// Expect requires the remarks to be those that the comments call for. Each "// want PATTERN" calls for one on its line.
func (p *Program) Expect(remarks []Remark) {
	p.t.Helper()
	wanted := map[string][]string{}
	for name, source := range p.Sources {
		for i, line := range strings.Split(source, "\n") {
			wanted[fmt.Sprint(name, ":", i+1)] = strings.Split(line, " // want ")[1:]
		}
	}
	for _, r := range remarks {
		at := p.fset.Position(r.Pos)
		line := fmt.Sprint(at.Filename, ":", at.Line)
		matches := func(pattern string) bool { return regexp.MustCompile(pattern).MatchString(r.Text) }
		if i := slices.IndexFunc(wanted[line], matches); i >= 0 {
			wanted[line] = slices.Delete(wanted[line], i, i+1)
		} else {
			p.t.Errorf("%s: unexpected: %s\n%s", line, r.Text, strings.Split(p.Sources[at.Filename], "\n")[at.Line-1])
		}
	}
	for line, patterns := range wanted {
		for _, pattern := range patterns {
			p.t.Errorf("%s: nothing matches %s", line, pattern)
		}
	}
}

// SetFlags gives an analyzer the flags that a comment such as "// with -tests" in a source names.
func SetFlags(t testing.TB, a *analysis.Analyzer, source string) {
	t.Helper()
	_, flags, _ := strings.Cut(source, "// with ")
	line, _, _ := strings.Cut(flags, "\n")
	if err := a.Flags.Parse(strings.Fields(line)); err != nil {
		t.Fatal(err)
	}
}
