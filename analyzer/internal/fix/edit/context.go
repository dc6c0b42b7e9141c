package edit

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
)

// literals are the string literals of a package.
type literals struct {
	values     []string
	separators []string // those that package strings or bytes is asked to look for
}

func (e *Editor) allLiterals() *literals {
	if e.literals != nil {
		return e.literals
	}
	e.literals = new(literals)
	for _, file := range e.pass.Files {
		for n := range ast.Preorder(file) {
			switch n := n.(type) {
			case *ast.BasicLit:
				if n.Kind == token.STRING && !term.InTest(e.pass.Fset, n.Pos()) {
					e.literals.values = append(e.literals.values, e.stringValue(n))
				}
			case *ast.CallExpr:
				if len(n.Args) > 1 && e.isSearch(n) {
					e.literals.separators = append(e.literals.separators, e.stringValue(n.Args[1]))
				}
			}
		}
	}
	return e.literals
}

// isSearch reports whether a call is like strings.Cut, which looks for its second argument in its first.
func (e *Editor) isSearch(call *ast.CallExpr) bool {
	fn := typeutil.StaticCallee(e.info, call)
	if fn == nil || fn.Pkg() == nil || fn.Pkg().Path() != "strings" || term.InTest(e.pass.Fset, call.Pos()) {
		return false
	}
	return slices.ContainsFunc([]string{"Cut", "Split", "TrimPrefix", "Index", "LastIndex"}, func(verb string) bool {
		return strings.HasPrefix(fn.Name(), verb)
	})
}

// CountLiterals returns how many string literals outside the tests hold some text.
func (e *Editor) CountLiterals(part string) (n int) {
	for _, value := range e.allLiterals().values {
		if strings.Contains(value, part) {
			n++
		}
	}
	return n
}

// CutsAtKey reports whether the package looks for key= in some text.
func (e *Editor) CutsAtKey(key string) bool {
	return slices.ContainsFunc(e.allLiterals().separators, func(sep string) bool {
		return place.LastPair(sep) == key+"="
	})
}

// InOneDeclaration reports whether two positions lie in the same function, or other declaration.
func (e *Editor) InOneDeclaration(a, b token.Pos) bool {
	decl := e.DeclarationAt(a)
	return decl != nil && decl.Pos() <= b && b < decl.End()
}

// DeclarationAt returns the function, or other declaration, around pos.
func (e *Editor) DeclarationAt(pos token.Pos) ast.Node {
	if p := e.pathAt(pos); len(p) >= 2 {
		return p[len(p)-2]
	}
	return nil
}

// IsCalledInOtherBuilds reports whether a file that build constraints leave out mentions the function around pos.
func (e *Editor) IsCalledInOtherBuilds(pos token.Pos) bool {
	fn, ok := e.DeclarationAt(pos).(*ast.FuncDecl)
	return ok && e.siblings.Excluded().Mentions(fn.Name.Name)
}

// IsImportable reports whether other packages can call, or may be handed, the function at pos.
func (e *Editor) IsImportable(pos token.Pos) bool {
	fn, ok := e.DeclarationAt(pos).(*ast.FuncDecl)
	return e.pass.Pkg.Name() != "main" && (!ok || fn.Name.IsExported())
}

// VariesByBuild reports whether the declaration around pos uses a text that another build declares for itself.
func (e *Editor) VariesByBuild(pos token.Pos) bool {
	decl := e.DeclarationAt(pos)
	if decl == nil || len(e.pass.IgnoredFiles) == 0 {
		return false
	}
	for n := range ast.Preorder(decl) {
		if id, ok := n.(*ast.Ident); ok && e.isPackageText(e.info.Uses[id]) && e.siblings.Excluded().Declares(id.Name) {
			return true
		}
	}
	return false
}

// isPackageText reports whether obj is a string of the package's scope, or a function there that returns or takes one.
func (e *Editor) isPackageText(obj types.Object) bool {
	return obj != nil && obj.Parent() == e.pass.Pkg.Scope() && strings.Contains(obj.Type().Underlying().String(), "string")
}
