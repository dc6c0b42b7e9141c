// Package rewrite applies fixes to files.
package rewrite

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"

	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/finding"
)

// A Change is one file's content before and after its fixes.
type Change struct {
	File     string
	Old, New []byte
	Fixes    int
}

// Plan works out what the findings' fixes make of each file. A file whose
// fixes cannot all be applied is left out, and named in an error.
func Plan(findings []finding.Finding, unsafeToo bool) ([]Change, []error) {
	byFile := make(map[string][]*finding.Fix)
	for _, f := range findings {
		if f.HasFix(unsafeToo) {
			byFile[f.File] = append(byFile[f.File], f.Fix)
		}
	}
	return planEach(byFile)
}

func planEach(byFile map[string][]*finding.Fix) (changes []Change, errs []error) {
	for _, file := range slices.Sorted(maps.Keys(byFile)) {
		change, err := planFile(file, byFile[file])
		if err != nil {
			errs = append(errs, notFixed(file, err))
			continue
		}
		changes = append(changes, change)
	}
	return changes, errs
}

var errStale = errors.New("it changed while it was being checked")

func planFile(file string, fixes []*finding.Fix) (Change, error) {
	old, err := os.ReadFile(file)
	if err != nil {
		return Change{}, err
	}
	digest := finding.Digest(old)
	var edits []finding.Edit
	for _, fix := range fixes {
		if fix.Digest != digest {
			return Change{}, errStale
		}
		edits = append(edits, fix.Edits...)
	}
	edited, err := apply(old, edits)
	if err != nil {
		return Change{}, err
	}
	edited, err = reformat(old, edited)
	if err != nil {
		return Change{}, fmt.Errorf("the result would not parse: %w", err)
	}
	return Change{File: file, Old: old, New: edited, Fixes: len(fixes)}, nil
}

// apply makes the edits, identical ones only once.
func apply(source []byte, edits []finding.Edit) ([]byte, error) {
	slices.SortStableFunc(edits, func(a, b finding.Edit) int {
		return cmp.Or(cmp.Compare(a.Offset, b.Offset), cmp.Compare(a.Length, b.Length))
	})
	var out []byte
	copied := 0
	seen := make(map[finding.Edit]bool)
	for _, e := range edits {
		if seen[e] {
			continue
		}
		seen[e] = true
		if e.Offset < copied {
			return nil, fmt.Errorf("two fixes overlap on line %d", e.Start.Line)
		}
		out = append(out, source[copied:e.Offset]...)
		out = append(out, e.NewText...)
		copied = e.Offset + e.Length
	}
	return append(out, source[copied:]...), nil
}

func notFixed(file string, cause error) error {
	return fmt.Errorf("%s was not fixed: %w", file, cause)
}
