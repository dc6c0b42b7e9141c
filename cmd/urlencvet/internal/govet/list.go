package govet

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/target"
)

// A listedPackage is the part of go list's output that is used here.
type listedPackage struct {
	Dir        string
	Module     struct{ Main bool }
	Incomplete bool // it, or a package that it imports, failed to load
	Error      struct{ Err string }
}

func (c *Checker) list(ctx context.Context, run target.Run) ([]listedPackage, error) {
	cmd := c.command(ctx, run, "list", []string{"-e", "-json=Dir,Module,Incomplete,Error,DepsErrors"})
	var stderr strings.Builder
	cmd.Stderr = &stderr
	output, err := cmd.Output()
	if err != nil {
		return nil, errors.New(cmp.Or(strings.TrimSpace(stderr.String()), err.Error()))
	}
	var packages []listedPackage
	for decoder := json.NewDecoder(bytes.NewReader(output)); decoder.More(); {
		var pkg listedPackage
		if err := decoder.Decode(&pkg); err != nil {
			return nil, fmt.Errorf("reading the output of go list: %w", err)
		}
		packages = append(packages, pkg)
	}
	return packages, nil
}

// Folders returns the folders of the user's own packages that match an
// import path pattern.
func (c *Checker) Folders(ctx context.Context, pattern string) ([]string, error) {
	packages, err := c.list(ctx, target.Run{Patterns: []string{pattern}})
	if err != nil {
		return nil, err
	}
	var folders []string
	for _, pkg := range packages {
		if pkg.Module.Main && pkg.Dir != "" {
			folders = append(folders, pkg.Dir)
		}
	}
	switch {
	case len(folders) > 0:
		return folders, nil
	case len(packages) == 0:
		return nil, fmt.Errorf("%s matches no packages", pattern)
	case packages[0].Error.Err != "":
		return nil, fmt.Errorf("%s is not a file, a folder or a package: %s", pattern, packages[0].Error.Err)
	default:
		return nil, fmt.Errorf("%s is not part of this module; run urlencvet in its own checkout", pattern)
	}
}

// loadable returns patterns, relative to dir, for the packages that load.
func loadable(dir string, packages []listedPackage) []string {
	var patterns []string
	for _, pkg := range packages {
		if pattern, err := target.Pattern(dir, pkg.Dir); err == nil && !pkg.Incomplete {
			patterns = append(patterns, pattern)
		}
	}
	return patterns
}
