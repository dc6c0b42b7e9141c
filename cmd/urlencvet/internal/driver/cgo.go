package driver

import (
	"bytes"
	"cmp"
	"errors"
	"go/ast"
	"path/filepath"
	"slices"

	"golang.org/x/tools/go/packages"
)

// cgoImports are those that cgo adds to a package, and the go command does not list as its own.
var cgoImports = []string{"syscall", "runtime/cgo", "unsafe"}

var errCgoNotRun = errors.New("cgo did not run")

func usesCgo(files []*ast.File) bool {
	isC := func(spec *ast.ImportSpec) bool { return spec.Path.Value == `"C"` || spec.Path.Value == "`C`" }
	return slices.ContainsFunc(files, func(file *ast.File) bool { return slices.ContainsFunc(file.Imports, isC) })
}

// mayUseCgo is true of the outline of each file that does, and of few others.
func mayUseCgo(declarations []byte) bool {
	return bytes.Contains(declarations, []byte(`"C"`)) || bytes.Contains(declarations, []byte("`C`"))
}

// runCgo returns the files that the compiler would get. That takes the C compiler, unless go's build cache has them.
func (n *node) runCgo() ([]string, error) {
	config := packages.Config{Mode: packages.NeedCompiledGoFiles}
	if isOwn(n.Package) {
		// Under -trimpath all checkouts share one output, whose //line directives lead to the first of them.
		config.BuildFlags = []string{"-trimpath=false"}
	}
	pkgs, err := n.g.command.list(n.g.ctx, config, n.PkgPath)
	switch {
	case len(pkgs) != 1:
		return nil, cmp.Or(err, errCgoNotRun)
	case len(pkgs[0].Errors) > 0:
		return nil, errors.New(pkgs[0].Errors[0].Msg)
	case !slices.ContainsFunc(pkgs[0].CompiledGoFiles, func(name string) bool { return filepath.Dir(name) != n.Dir }):
		return nil, errCgoNotRun
	}
	// A test cannot use cgo, so each variant of the package has the same output.
	tests := slices.DeleteFunc(slices.Clone(n.GoFiles), func(name string) bool { return !isTest(name) })
	return slices.Concat(pkgs[0].CompiledGoFiles, tests), nil
}
