package sibling

import (
	"go/ast"
	"go/build"
	"go/types"
	"path/filepath"
	"slices"

	"golang.org/x/tools/go/analysis"

	"github.com/urlencvet/urlencvet/analyzer/internal/source/gotype"
)

// constrainedUses returns a test of whether some code names anything of another package of the module that has build constraints.
func constrainedUses(pass *analysis.Pass) func(ast.Node) bool {
	isConstrained := map[*types.Package]bool{}
	varies := func(obj types.Object) bool {
		if obj == nil || obj.Pkg() == nil || obj.Pkg() == pass.Pkg || !gotype.IsInModule(obj.Pkg(), pass.Module) {
			return false
		}
		if _, isKnown := isConstrained[obj.Pkg()]; !isKnown {
			// A folder that cannot be read has no tags.
			folder, _ := build.ImportDir(filepath.Dir(pass.Fset.Position(obj.Pos()).Filename), 0)
			isConstrained[obj.Pkg()] = slices.ContainsFunc(folder.AllTags, func(tag string) bool { return tag != "ignore" })
		}
		return isConstrained[obj.Pkg()]
	}
	return func(code ast.Node) bool {
		for n := range ast.Preorder(code) {
			if id, ok := n.(*ast.Ident); ok && varies(pass.TypesInfo.Uses[id]) {
				return true
			}
		}
		return false
	}
}
