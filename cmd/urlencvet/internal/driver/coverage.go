package driver

import (
	"path/filepath"
	"slices"

	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/target"
)

// coverage is what the go command has listed of the targets.
type coverage struct {
	folders, files map[string]bool
	excluded       []string // by build constraints
	hasGaps        bool     // a module could not be listed, which is a problem already
}

func (c *coverage) add(roots []*node) {
	for _, n := range roots {
		c.folders[n.Dir] = true
		c.excluded = append(c.excluded, n.IgnoredFiles...)
		for _, file := range slices.Concat(n.GoFiles, n.IgnoredFiles) {
			c.files[file] = true
		}
	}
}

// addLeftOut accounts for the files that were asked for and are in no package that was checked.
func (r *Result) addLeftOut(seen coverage, targets *target.Set, withTests bool) {
	if !seen.hasGaps {
		seen.excluded = append(seen.excluded, targets.PassedOver(seen.folders)...)
	}
	for _, file := range slices.Compact(slices.Sorted(slices.Values(seen.excluded))) {
		if filepath.Ext(file) == ".go" && (withTests || !isTest(file)) && targets.Contains(file) {
			r.Excluded = append(r.Excluded, file)
		}
	}
	for _, file := range targets.Files() {
		switch {
		case isTest(file) && !withTests:
			r.Tests = append(r.Tests, file)
		case slices.Contains(r.Excluded, file):
			r.Problems = append(r.Problems, file+": not checked: build constraints exclude it (see -tags, GOOS and GOARCH)")
		case !seen.files[file] && !seen.hasGaps:
			r.Problems = append(r.Problems, file+": not checked: the go command leaves it out of its package")
		}
	}
}
