package e2e

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"slices"
	"strings"
	"testing"
)

// An edit replaces the bytes from Start to End of a file.
type edit struct {
	Filename   string
	Start, End int
	New        string
}

// applyEdits does what an editor does: no formatting and no clean-up of
// imports. Identical edits count once.
func applyEdits(source string, edits []edit) (string, error) {
	var distinct []edit
	for _, e := range edits {
		if !slices.Contains(distinct, e) {
			distinct = append(distinct, e)
		}
	}
	slices.SortStableFunc(distinct, func(a, b edit) int { return cmp.Or(a.Start-b.Start, a.End-b.End) })
	var out strings.Builder
	done := 0
	for _, e := range distinct {
		if e.Start < done {
			return "", fmt.Errorf("edits overlap at offset %d", e.Start)
		}
		out.WriteString(source[done:e.Start] + e.New)
		done = e.End
	}
	return out.String() + source[done:], nil
}

// typeChecker returns a function that type-checks a self-contained file, which
// may import what the given packages depend on.
func (m module) typeChecker(t *testing.T, packages ...string) func(source string) error {
	exports := map[string]string{}
	list := m.goCmd(t, append([]string{"list", "-deps", "-export", "-f", "{{.ImportPath}} {{.Export}}"}, packages...)...)
	for line := range strings.Lines(list) {
		path, file, _ := strings.Cut(strings.TrimSpace(line), " ")
		exports[path] = file
	}
	fset := token.NewFileSet()
	open := func(path string) (io.ReadCloser, error) { return os.Open(exports[path]) }
	config := types.Config{Importer: importer.ForCompiler(fset, "gc", open)}
	return func(source string) error {
		file, err := parser.ParseFile(fset, "edited.go", source, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		_, err = config.Check(file.Name.Name, fset, []*ast.File{file}, nil)
		return err
	}
}

// checkEdits applies every fix alone, then each file's first fixes together,
// and requires each result to compile.
func (m module) checkEdits(t *testing.T, findings []finding, packages ...string) {
	typeCheck := m.typeChecker(t, packages...)
	fixes := 0
	for name, found := range byFile(findings) {
		try := func(what string, edits []edit) {
			if i := slices.IndexFunc(edits, func(e edit) bool { return e.Filename != m.path(name) }); i >= 0 {
				t.Errorf("%s: edits another file, %s", what, edits[i].Filename)
				return
			}
			edited, err := applyEdits(m.files[name], edits)
			if err == nil {
				err = typeCheck(edited)
			}
			if err != nil {
				t.Errorf("%s: %v\n%s\nbecame\n\n%s", what, err, m.files[name], edited)
			}
		}
		var together []edit
		for _, f := range found {
			for i, fix := range f.Fixes {
				fixes++
				try(fmt.Sprintf("fix %d of %s", i+1, f), fix.Edits)
				if i == 0 {
					together = append(together, fix.Edits...)
				}
			}
		}
		if len(found) > 1 {
			try("all fixes of "+name, together)
		}
	}
	t.Logf("applied %d fixes", fixes)
	if fixes == 0 {
		t.Error("no finding has a fix")
	}
}
