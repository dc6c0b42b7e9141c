package model

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/page"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/source/gotype"
)

// Embedded returns the files that a //go:embed comment gives a variable of this package, or nil.
func (r *Registry) Embedded(v *types.Var) *term.Term { return r.embedded[v] }

func embeddedVariables(pass *analysis.Pass) map[types.Object]*term.Term {
	if !slices.ContainsFunc(pass.Pkg.Imports(), func(pkg *types.Package) bool { return pkg.Path() == "embed" }) {
		return nil
	}
	variables := map[types.Object]*term.Term{}
	for _, file := range pass.Files {
		folder := page.Folder(filepath.Dir(pass.Fset.File(file.FileStart).Name()))
		for name, pattern := range embedPatterns(file) {
			v := pass.TypesInfo.Defs[name]
			if variables[v] = folder; !gotype.Is(v.Type(), "embed", "FS") { // a string or []byte is its one file
				variables[v] = page.Within(folder, term.NewConst(pattern))
			}
		}
	}
	return variables
}

// embedPatterns returns the variables of a file that have a //go:embed comment, each with what that says.
func embedPatterns(file *ast.File) map[*ast.Ident]string {
	patterns := map[*ast.Ident]string{}
	for _, decl := range file.Decls {
		group, ok := decl.(*ast.GenDecl)
		if !ok || group.Tok != token.VAR {
			continue
		}
		for _, spec := range group.Specs {
			spec := spec.(*ast.ValueSpec)
			if pattern := embedPattern(cmp.Or(spec.Doc, group.Doc, new(ast.CommentGroup))); pattern != "" {
				patterns[spec.Names[0]] = pattern
			}
		}
	}
	return patterns
}

func embedPattern(doc *ast.CommentGroup) string {
	for _, comment := range doc.List {
		if pattern, ok := strings.CutPrefix(comment.Text, "//go:embed "); ok {
			return strings.Trim(pattern, "\"` \r")
		}
	}
	return ""
}
