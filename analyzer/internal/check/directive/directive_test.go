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
	return Read(fset, []*ast.File{file}, info, []string{"one", "two"}), file.Decls[0].Pos(), file.Decls[1].End() - 1
}

var comments = map[string]Reach{
	"urlencvet:ignore one because":               Flows,
	"urlencvet:ignore two,one because":           Flows,
	"urlencvet:ignore one because\r":             Flows,
	" urlencvet:ignore one because":              Flows,
	"urlencvet:ignore-here one because":          OwnFlows,
	"nolint:gosec//urlencvet:ignore one because": Flows,
	"urlencvet:ignore two because":               0,
	"urlencvet:ignore one":                       0,
	"urlencvet:contract name=raw":                0,
	"urlencvet:":                                 0,
	"nolint":                                     Findings,
	"nolint:all":                                 Findings,
	"nolint:gosec, urlencvet // why":             Flows,
	"nolint:gosec // not urlencvet":              0,
	"nolintlint":                                 0,

	"nolint:gosec //urlencvet:ignore one because":             Flows,
	" #nosec G107 -- trusted // urlencvet:ignore one because": Flows,
	"lint:ignore SA1019 old //urlencvet:ignore one because":   Flows,
	"urlencvet:ignore one see https://h/ //nolint:gosec":      Flows,
	" Write //urlencvet:ignore one because":                   0,
	"\t//urlencvet:ignore one because":                        0,
	" urlencvet: ignore one thing":                            0,
}

// reachAt returns how far the directives reach that cover pos, or nothing.
func reachAt(s *Set, pos token.Pos) Reach {
	for _, reach := range []Reach{Flows, OwnFlows, Findings} {
		if s.Silence("one", Trace{reach: {pos}}) {
			return reach
		}
	}
	return 0
}

func TestIgnores(t *testing.T) {
	for comment, want := range comments {
		if s, inF, _ := read(comment); reachAt(s, inF) != want {
			t.Errorf("//%s has the reach %d, want %d", comment, reachAt(s, inF), want)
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
		if reachAt(s, inG) != 0 {
			t.Errorf("//%s reaches the next function", comment)
		}
		for _, i := range s.Ignores {
			if i.IsNolint {
				continue
			}
			if from, to := i.RulesAt(); int(to-from) != len(strings.Join(i.Rules, ",")) {
				t.Errorf("//%s: the rules are not where they are said to be", comment)
			}
		}
		if strings.HasPrefix(comment, "urlencvet:") && len(s.Ignores) == 0 && len(s.Contracts) == 0 && len(s.Problems) == 0 {
			t.Errorf("//%s is passed over in silence", comment)
		}
	})
}
