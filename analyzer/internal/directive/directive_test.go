package directive

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"strings"
	"testing"
)

// read returns the directives of a file with the comment above its function f, and where the bodies of f and g are.
func read(comment string) (s *Set, inF, inG token.Pos) {
	fset := token.NewFileSet()
	file, err := parser.ParseFile(fset, "p.go", "package p\n\n//"+comment+"\nfunc f(name string) {\n}\n\nfunc g() {}\n", parser.ParseComments)
	if err != nil || len(file.Decls) != 2 {
		return nil, 0, 0
	}
	info := &types.Info{Defs: map[*ast.Ident]types.Object{}}
	if _, err := new(types.Config).Check("p", fset, []*ast.File{file}, info); err != nil {
		return nil, 0, 0
	}
	return Read(fset, []*ast.File{file}, info, []string{"one", "two"}), file.Decls[0].End() - 1, file.Decls[1].End() - 1
}

var comments = map[string]bool{
	"urlencvet:ignore one because":     true,
	"urlencvet:ignore two,one because": true,
	"urlencvet:ignore one because\r":   true,
	"urlencvet:ignore two because":     false,
	"urlencvet:ignore one":             false,
	"urlencvet:contract name=raw":      false,
	"urlencvet:":                       false,
	"nolint":                           true,
	"nolint:gosec, urlencvet // why":   true,
	"nolint:all":                       true,
	"nolint:gosec // not urlencvet":    false,
	"nolintlint":                       false,
}

func TestIgnores(t *testing.T) {
	for comment, want := range comments {
		if s, inF, _ := read(comment); s.Ignores("one", inF) != want {
			t.Errorf("//%s: ignored is %v, want %v", comment, !want, want)
		}
	}
}

// FuzzRead checks that a directive is followed or reported, and reaches no further than its declaration.
func FuzzRead(f *testing.F) {
	for comment := range comments {
		f.Add(comment)
	}
	f.Fuzz(func(t *testing.T, comment string) {
		s, _, inG := read(comment)
		if s == nil || strings.ContainsAny(comment, "\r\n") {
			return
		}
		if s.Ignores("one", inG) {
			t.Errorf("//%s reaches the next function", comment)
		}
		if strings.HasPrefix(comment, "urlencvet:") && !s.HasIgnores() && len(s.Contracts) == 0 && len(s.Problems) == 0 {
			t.Errorf("//%s is passed over in silence", comment)
		}
	})
}
