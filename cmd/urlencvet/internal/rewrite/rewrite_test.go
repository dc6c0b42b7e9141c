package rewrite

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/finding"
)

// A replacement is a fix that replaces the first match of a text.
type replacement struct{ old, new string }

// findingsIn saves source and returns one finding for each replacement.
func findingsIn(t *testing.T, source string, replacements ...replacement) []finding.Finding {
	t.Helper()
	file := filepath.Join(t.TempDir(), "a.go")
	save(t, file, source)
	var findings []finding.Finding
	for _, r := range replacements {
		edit := finding.Edit{
			Offset:  strings.Index(source, r.old),
			Length:  len(r.old),
			NewText: string(withLineEndsOf([]byte(source), []byte(r.new))),
		}
		findings = append(findings, finding.Finding{
			Location: finding.Location{File: file},
			Fix:      &finding.Fix{Grade: finding.Safe, Digest: finding.Digest([]byte(source)), Edits: []finding.Edit{edit}},
		})
	}
	return findings
}

func save(t *testing.T, file, content string) {
	t.Helper()
	if err := os.WriteFile(file, []byte(content), 0o666); err != nil {
		t.Fatal(err)
	}
}

func TestPlan(t *testing.T) {
	const (
		tidy   = "package p\n\nimport (\n\t\"net/url\"\n)\n"
		sorted = "package p\n\nimport (\n\t\"net/url\"\n\t\"strings\"\n)\n"
	)
	addImport := replacement{"(", "(\n\"strings\""}
	windows := func(s string) string { return "\uFEFF" + strings.ReplaceAll(s, "\n", "\r\n") }

	for _, test := range []struct {
		name, source  string
		fixes         []replacement
		want, wantErr string
	}{
		{name: "formatted stays formatted", source: tidy, fixes: []replacement{addImport}, want: sorted},
		{name: "CRLF and BOM", source: windows(tidy), fixes: []replacement{addImport}, want: windows(sorted)},
		{name: "identical edits count once", source: tidy, fixes: []replacement{addImport, addImport}, want: sorted},
		{
			name: "unformatted is only edited", source: "package p\r\nvar  a, b = 1,2\n",
			fixes: []replacement{{"2", "\n4"}, {"1", "3"}}, want: "package p\r\nvar  a, b = 3,\r\n4\n",
		},
		{name: "overlap", source: tidy, fixes: []replacement{{"net/", "a/"}, {"/url", "/b"}}, wantErr: "overlap"},
		{name: "broken result", source: tidy, fixes: []replacement{{")", ""}}, wantErr: "would not parse"},
	} {
		t.Run(test.name, func(t *testing.T) {
			changes, errs := Plan(findingsIn(t, test.source, test.fixes...), false)
			if test.wantErr != "" {
				if len(changes) != 0 || len(errs) != 1 || !strings.Contains(errs[0].Error(), test.wantErr) {
					t.Fatalf("got %d changes and errors %v, want only an error with %q", len(changes), errs, test.wantErr)
				}
				return
			}
			if len(changes) != 1 || len(errs) != 0 {
				t.Fatalf("got %d changes and errors %v, want one change", len(changes), errs)
			}
			if got := string(changes[0].New); got != test.want {
				t.Errorf("got  %q\nwant %q", got, test.want)
			}
		})
	}
}

func TestFileEditedMeanwhileIsLeftAlone(t *testing.T) {
	findings := findingsIn(t, "package p\n", replacement{" p", " q"})
	file := findings[0].File
	planned, _ := Plan(findings, false)
	const edited = "package mine\n"
	save(t, file, edited)

	if changes, errs := Plan(findings, false); len(changes) != 0 || len(errs) != 1 {
		t.Errorf("Plan gave %d changes and errors %v, want one error", len(changes), errs)
	}
	if err := planned[0].Write(); err == nil {
		t.Error("Write succeeded")
	}
	if got, _ := os.ReadFile(file); string(got) != edited {
		t.Errorf("the file holds %q, want %q", got, edited)
	}
}

func TestWriteKeepsSymbolicLink(t *testing.T) {
	findings := findingsIn(t, "package p\n", replacement{" p", " q"})
	target := findings[0].File
	findings[0].File = filepath.Join(t.TempDir(), "link.go")
	if err := os.Symlink(target, findings[0].File); err != nil {
		t.Skip(err)
	}
	changes, _ := Plan(findings, false)
	if err := changes[0].Write(); err != nil {
		t.Fatal(err)
	}
	if got, _ := os.ReadFile(target); string(got) != "package q\n" {
		t.Errorf("the link's target holds %q", got)
	}
}

func TestUnsafeFixIsPlannedOnlyIfAskedFor(t *testing.T) {
	findings := findingsIn(t, "package p\n", replacement{" p", " q"})
	findings[0].Fix.Grade = finding.Unsafe
	for unsafeToo, want := range map[bool]int{false: 0, true: 1} {
		if changes, _ := Plan(findings, unsafeToo); len(changes) != want {
			t.Errorf("with unsafe fixes %t there are %d changes, want %d", unsafeToo, len(changes), want)
		}
	}
}

// fixFile applies the one fix of the findings, and reports whether the file is still the same one.
func fixFile(t *testing.T, findings []finding.Finding) (inPlace bool) {
	t.Helper()
	before, err := os.Stat(findings[0].File)
	if err != nil {
		t.Fatal(err)
	}
	changes, _ := Plan(findings, false)
	if err := changes[0].Write(); err != nil {
		t.Fatal(err)
	}
	after, err := os.Stat(findings[0].File)
	if err != nil {
		t.Fatal(err)
	}
	return os.SameFile(before, after)
}

func TestWriteKeepsHardLinks(t *testing.T) {
	findings := findingsIn(t, "package longer\n", replacement{"longer", "q"})
	link := filepath.Join(filepath.Dir(findings[0].File), "link.go")
	if err := os.Link(findings[0].File, link); err != nil {
		t.Skip(err)
	}
	fixFile(t, findings)
	if got, _ := os.ReadFile(link); string(got) != "package q\n" {
		t.Errorf("the other link holds %q", got)
	}
}
