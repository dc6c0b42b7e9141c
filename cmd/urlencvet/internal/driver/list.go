package driver

import (
	"context"
	"fmt"
	"strings"

	"golang.org/x/tools/go/packages"

	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/target"
)

// metadata is what the go command can tell without running the compiler or cgo.
const metadata = packages.NeedName | packages.NeedFiles | packages.NeedImports | packages.NeedDeps |
	packages.NeedModule | packages.NeedEmbedFiles | packages.NeedForTest

// list is for a single question about a run.
func (c *Checker) list(ctx context.Context, run target.Run, mode packages.LoadMode) ([]*packages.Package, error) {
	command, err := c.goCommandFor(ctx, run)
	if err != nil {
		return nil, err
	}
	return command.list(ctx, packages.Config{Mode: mode, Tests: c.Tests}, run.Patterns...)
}

// Folders returns the folders of the user's own packages that match an import path pattern.
func (c *Checker) Folders(ctx context.Context, pattern string) ([]string, error) {
	pkgs, err := c.list(ctx, target.Run{Patterns: []string{pattern}}, packages.NeedFiles|packages.NeedModule)
	if err != nil {
		return nil, err
	}
	var folders []string
	for _, pkg := range pkgs {
		if isOwn(pkg) && pkg.Dir != "" {
			folders = append(folders, pkg.Dir)
		}
	}
	switch {
	case len(folders) > 0:
		return folders, nil
	case len(pkgs) == 0:
		return nil, fmt.Errorf("%s matches no packages", pattern)
	case len(pkgs[0].Errors) > 0:
		return nil, fmt.Errorf("%s is not a file, a folder or a package: %s", pattern, pkgs[0].Errors[0].Msg)
	}
	return nil, fmt.Errorf("%s is not part of this module; run urlencvet in its own checkout", pattern)
}

// isOwn reports whether a package is in the module or workspace that is being checked.
func isOwn(pkg *packages.Package) bool { return pkg.Module != nil && pkg.Module.Main }

func isTest(file string) bool { return strings.HasSuffix(file, "_test.go") }
