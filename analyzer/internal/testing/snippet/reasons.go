package snippet

import (
	"fmt"
	"go/ast"
	"go/token"
	"slices"
	"strings"
	"testing"

	"github.com/urlencvet/urlencvet/internal/outcome"
)

// ExpectReasons requires each function without a finding to say why it has none, in a comment on its first line:
//
//	func key(s string) string { // why: excused (file-or-key)
//
// So a quiet fixture cannot pass by never being built. A helper with no text of its own needs no comment.
func ExpectReasons(t *testing.T, fset *token.FileSet, file *ast.File, result *outcome.Package) {
	t.Helper()
	stated := map[int]string{}
	for _, group := range file.Comments {
		for _, comment := range group.List {
			if _, reasons, ok := strings.Cut(comment.Text, "// why: "); ok {
				stated[fset.Position(comment.Pos()).Line] = reasons
			}
		}
	}
	for _, decl := range file.Decls {
		at := fset.Position(decl.Pos())
		if fn, ok := decl.(*ast.FuncDecl); ok {
			if got := reasonsFor(fn, result); got != stated[at.Line] {
				t.Errorf("%s: %s is quiet for the reasons %q, but states %q", at, fn.Name, got, stated[at.Line])
			}
		}
	}
}

func reasonsFor(fn ast.Node, result *outcome.Package) string {
	isInside := func(pos token.Pos) bool { return fn.Pos() <= pos && pos < fn.End() }
	if slices.ContainsFunc(result.Findings, func(f outcome.Finding) bool { return isInside(f.Pos) }) {
		return ""
	}
	if slices.Contains(result.Unbuilt, fn) {
		return "not built"
	}
	var reasons []string
	for _, e := range result.Explanations {
		switch {
		case !isInside(e.Pos), e.Verdict == outcome.Reported:
		case e.Verdict == outcome.Right:
			reasons = append(reasons, string(e.Verdict))
		default:
			reasons = append(reasons, fmt.Sprintf("%s (%s)", e.Verdict, e.Label))
		}
	}
	slices.Sort(reasons)
	return strings.Join(slices.Compact(reasons), ", ")
}
