package e2e

import (
	"fmt"
	"go/parser"
	"go/token"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"
)

// The archives in testdata are modules. Each bug in them is url.QueryEscape in
// a path segment, on a line that ends in one of these comments.
const (
	wantMark      = "// want"
	generatedMark = "// want with -generated"
)

func readArchive(t *testing.T, name string) files {
	t.Helper()
	archive, err := txtar.ParseFile(filepath.Join("testdata", name+".txtar"))
	check(t, err)
	contents := files{"go.mod": goMod}
	for _, f := range archive.Files {
		text := string(f.Data)
		// Editors and git would not leave these bytes alone in the archive.
		if strings.Contains(f.Name, "crlf") {
			text = strings.ReplaceAll(text, "\n", "\r\n")
		}
		if strings.Contains(f.Name, "bom") {
			text = "\uFEFF" + text
		}
		contents[f.Name] = text
	}
	return contents
}

// marked returns the lines of a file that end in one of the marks, at the
// positions that //line directives give them.
func (m module) marked(t *testing.T, name string, marks ...string) []string {
	t.Helper()
	if path.Ext(name) != ".go" {
		return nil
	}
	fset := token.NewFileSet()
	file, err := parser.ParseFile(fset, m.path(name), m.files[name], parser.ParseComments)
	check(t, err)
	var lines []string
	for _, group := range file.Comments {
		for _, comment := range group.List {
			if slices.Contains(marks, comment.Text) {
				at := fset.Position(comment.Pos())
				lines = append(lines, fmt.Sprintf("%s:%d", m.relative(t, at.Filename), at.Line))
			}
		}
	}
	return lines
}

// requireReported requires one wrong-escape on each marked line and nothing else.
func (m module) requireReported(t *testing.T, findings []finding, marks ...string) {
	t.Helper()
	missing := map[string]bool{}
	for name := range m.files {
		for _, line := range m.marked(t, name, marks...) {
			missing[line] = true
		}
	}
	for _, f := range findings {
		line := fmt.Sprintf("%s:%d", f.file, f.line)
		if !missing[line] || f.Rule != "wrong-escape" {
			t.Errorf("unexpected or repeated: %s", f)
		}
		delete(missing, line)
	}
	for _, line := range slices.Sorted(maps.Keys(missing)) {
		t.Errorf("%s: not reported", line)
	}
}

// TestForms requires each marked bug to be reported once and fixed. The
// archives' own tests fail before the fix and must pass after it.
func TestForms(t *testing.T) {
	for _, name := range []string{"syntax", "files", "unittested", "go116", "vendor", "dependency"} {
		t.Run(name, func(t *testing.T) {
			m := newModule(t, readArchive(t, name))
			m.requireReported(t, m.vet(t, "-tests", "./..."), wantMark)

			for name, fixed := range m.fix(t, "-tests", "./...") {
				if buggy, edited := len(m.marked(t, name, wantMark)) > 0, fixed != m.files[name]; edited != buggy {
					t.Errorf("%s: edited by -fix: %t, want %t", name, edited, buggy)
				}
			}
			m.requireReported(t, m.vet(t, "-tests", "./..."))
			m.goCmd(t, "test", "-vet=off", "./...")
		})
	}
}

// TestFormEdits applies the edits as an editor does. Their offsets must count
// carriage returns and a byte-order mark.
func TestFormEdits(t *testing.T) {
	m := newModule(t, readArchive(t, "files"))
	m.checkEdits(t, m.vet(t, "./saved"), "./saved", "strings")
}

func TestCgo(t *testing.T) {
	m := newModule(t, readArchive(t, "cgo"))
	if strings.TrimSpace(m.goCmd(t, "env", "CGO_ENABLED")) != "1" {
		t.Skip("cgo is not available")
	}
	m.requireReported(t, m.vet(t, "./..."), wantMark)
	if fixed := m.fix(t, "./..."); fixed["native.go"] != m.files["native.go"] {
		t.Errorf("-fix edited a cgo file:\n%s", fixed["native.go"])
	}
}

func TestGenerated(t *testing.T) {
	m := newModule(t, readArchive(t, "generated"))
	m.requireReported(t, m.vet(t, "./..."), wantMark)
	m.requireReported(t, m.vet(t, "-generated", "./..."), wantMark, generatedMark)
	if fixed := m.fix(t, "./..."); fixed["client.gen.go"] != m.files["client.gen.go"] {
		t.Errorf("-fix edited a generated file:\n%s", fixed["client.gen.go"])
	}
}
