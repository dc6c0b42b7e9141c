package driver

import (
	"cmp"
	"errors"
	"go/ast"
	"maps"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"
)

// cgoImports are those that cgo adds to a package, and the go command does not list as its own.
var cgoImports = []string{"syscall", "runtime/cgo", "unsafe"}

func usesCgo(files []*ast.File) bool {
	isC := func(spec *ast.ImportSpec) bool { return spec.Path.Value == `"C"` }
	return slices.ContainsFunc(files, func(file *ast.File) bool { return slices.ContainsFunc(file.Imports, isC) })
}

func anyLacksCTypes(declared map[*node]bool) bool {
	return slices.ContainsFunc(slices.Collect(maps.Keys(declared)), func(n *node) bool {
		n.declared()
		return n.lacksCTypes
	})
}

// throughCgo parses what cgo makes of the package. That takes the C compiler, and so is only for the user's own packages.
func (n *node) throughCgo() *checked {
	c := &checked{sources: sources{}}
	pkgs, err := n.g.command.list(n.g.ctx, packages.Config{Mode: packages.NeedCompiledGoFiles, Tests: n.g.Tests}, cmp.Or(n.ForTest, n.PkgPath))
	i := slices.IndexFunc(pkgs, func(pkg *packages.Package) bool { return pkg.ID == n.ID })
	switch {
	case i < 0:
		c.errors = []error{cmp.Or(err, errors.New("cgo did not run"))}
	case len(pkgs[i].Errors) > 0:
		c.errors = []error{errors.New(pkgs[i].Errors[0].Msg)}
	default:
		c.parse(n, pkgs[i].CompiledGoFiles)
	}
	return c
}

// isAboutInvalidType reports whether an error only follows from a type that is not known. go/types lets a few of those through.
func isAboutInvalidType(err error) bool { return strings.Contains(err.Error(), "invalid type") }
