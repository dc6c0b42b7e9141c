package render

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/finding"
)

// awkward returns a document whose file name, source and message all hold
// characters that mean something in one format or another.
func awkward(t *testing.T) *Document {
	t.Helper()
	const (
		first  = "\uFEFFpackage p"
		second = "\t/* 가😀\x1b */ f(old)"
	)
	base := t.TempDir()
	file := filepath.Join(base, "a b,%#.go")
	if err := os.WriteFile(file, []byte(first+"\r\n"+second+"\r\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	find := func(number int, line, text string) finding.Location {
		column := strings.Index(line, text) + 1
		return finding.Location{File: file, Range: finding.Range{
			Start: finding.Position{Line: number, Column: column},
			End:   finding.Position{Line: number, Column: column + len(text)},
		}}
	}
	old := find(2, second, "old")
	return &Document{Base: base, Problems: []string{file + ":1:1: bad\n\tworse\x07"}, Findings: []finding.Finding{{
		Rule:     "wrong-escape",
		Message:  "%0A {0} [a](b)\n::error::\x1b[2J",
		Location: old,
		Related:  &finding.Related{Message: "from here", Location: find(1, first, "package")},
		Fix:      &finding.Fix{Message: "rename", Grade: finding.Safe, Edits: []finding.Edit{{Range: old.Range, NewText: "newer"}}},
	}}}
}

func rendered(t *testing.T, format Format, d *Document) string {
	t.Helper()
	var out strings.Builder
	if err := format(&out, d); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestTextFormats(t *testing.T) {
	const line = `a b,%#.go:2:19: %0A {0} [a](b)\n::error::\x1b[2J` + "\n"
	for name, test := range map[string]struct {
		format Format
		want   string
	}{
		"lines":    {Lines, line},
		"problems": {Problems(Paragraph), "a b,%#.go:1:1: bad\n\tworse\\a\n"},
		"github": {GitHub, `::error title=urlencvet could not finish::a b,%25#.go:1:1: bad%0A    worse\a
::error file=a b%2C%25#.go,line=2,endLine=2,col=15,endColumn=18,title=urlencvet wrong-escape::%250A {0} [a](b)\n::error::\x1b[2J
`},
		"terminal": {Terminal(false, 0), line + `     2 |     /* 가😀\x1b */ f(old)
       |                      ^^^
  a b,%#.go:1:4: from here
     1 | package p
       | -------
  fix: rename
     2 |     /* 가😀\x1b */ f(newer)

`},
	} {
		if got := rendered(t, test.format, awkward(t)); got != test.want {
			t.Errorf("%s: got\n%s\nwant\n%s", name, got, test.want)
		}
	}
}

func TestJSONKeepsTextAsItIs(t *testing.T) {
	d := awkward(t)
	var got struct{ Findings []finding.Finding }
	if err := json.Unmarshal([]byte(rendered(t, JSON, d)), &got); err != nil {
		t.Fatal(err)
	}
	if f := got.Findings[0]; f.Message != d.Findings[0].Message || f.File != "a b,%#.go" || f.Related.File != f.File {
		t.Errorf("got %+v", f)
	}
}

func TestSARIFEscapesAndCountsUTF16(t *testing.T) {
	got := strings.Join(strings.Fields(rendered(t, SARIF, awkward(t))), " ")
	for _, want := range []string{
		`"uri": "a%20b,%25%23.go"`,
		`"text": "%0A {{0}} \\[a\\](b)\n::error::\u001b\\[2J"`,
		`"deletedRegion": { "endColumn": 18, "endLine": 2, "startColumn": 15, "startLine": 2 }`,
		`"region": { "endColumn": 8, "endLine": 1, "startColumn": 1, "startLine": 1 }`,
		`"executionSuccessful": false`,
	} {
		if !strings.Contains(got, want) {
			t.Errorf("no %s in\n%s", want, got)
		}
	}
}

func TestProgress(t *testing.T) {
	for duration, want := range map[time.Duration]string{
		900 * time.Millisecond:  "",
		1500 * time.Millisecond: "\r\x1b[Kchecking: 7 packages done, 1s\r\x1b[K",
	} {
		synctest.Test(t, func(t *testing.T) {
			var out strings.Builder
			var packages atomic.Int64
			packages.Store(7)
			stop := Progress(&out, &packages)
			time.Sleep(duration)
			stop()
			if out.String() != want {
				t.Errorf("after %v: got %q, want %q", duration, &out, want)
			}
		})
	}
}
