package driver

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"

	"golang.org/x/tools/go/packages"

	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/target"
)

// metadata is what the go command can tell without running the compiler or cgo.
const metadata = packages.NeedName | packages.NeedFiles | packages.NeedImports | packages.NeedDeps |
	packages.NeedModule | packages.NeedEmbedFiles | packages.NeedForTest

func (c *Checker) list(ctx context.Context, run target.Run, mode packages.LoadMode) ([]*packages.Package, error) {
	config := &packages.Config{Context: ctx, Mode: mode, Dir: run.Dir, Env: environment(run), BuildFlags: c.BuildFlags, Tests: c.Tests}
	pkgs, err := packages.Load(config, run.Patterns...)
	if err != nil {
		_, message, isFromGo := strings.Cut(err.Error(), "stderr: ")
		if isFromGo {
			err = errors.New(strings.TrimSpace(message))
		}
	}
	return pkgs, err
}

func environment(run target.Run) []string {
	if run.NoWorkspace {
		return append(os.Environ(), "GOWORK=off")
	}
	return os.Environ()
}

// settings are those of the go command that runs in a folder, which go.mod can make another.
type settings struct{ GOVERSION, GOARCH, GOFLAGS, GOROOT, GOMODCACHE string }

func settingsFor(ctx context.Context, run target.Run) (s settings, err error) {
	cmd := exec.CommandContext(ctx, "go", "env", "-json", "GOVERSION", "GOARCH", "GOFLAGS", "GOROOT", "GOMODCACHE")
	cmd.Dir, cmd.Env = run.Dir, environment(run)
	output, err := cmd.Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return s, errors.New(strings.TrimSpace(string(exit.Stderr)))
	} else if err != nil {
		return s, err
	}
	return s, json.Unmarshal(output, &s)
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
