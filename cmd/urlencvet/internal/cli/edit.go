package cli

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/driver"
	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/finding"
	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/render"
	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/rewrite"
)

// maxIgnoreRounds bounds the checks under -add-ignores. Once a helper's own package no longer reports it, its importers do.
const maxIgnoreRounds = 20

// checkAndEdit makes the changes that the options ask for, and returns what a check finds after them.
func checkAndEdit(ctx context.Context, opts *options, mayEdit func(file string) bool, check func() (driver.Result, error)) (r report, err error) {
	rounds := 1
	if opts.ignoreReason != "" {
		rounds = maxIgnoreRounds
	}
	var failures []error
	r.mayEdit = mayEdit
	r.Result, err = check()
	for ; err == nil && rounds > 0 && failures == nil; rounds-- {
		var changes []rewrite.Change
		if changes, failures = r.plan(opts); opts.diff {
			r.changes = changes
			break
		}
		if changes, failures = write(ctx, changes, failures); len(changes) == 0 {
			break
		}
		r.changes = append(r.changes, changes...)
		r.Result, err = check() // what is left has moved
	}
	for _, failure := range failures {
		r.Problems = append(r.Problems, failure.Error())
	}
	return r, cmp.Or(err, ctx.Err())
}

func (r report) plan(opts *options) ([]rewrite.Change, []error) {
	switch {
	case opts.ignoreReason != "":
		return rewrite.PlanIgnores(r.Findings, opts.ignoreReason, r.mayEdit)
	case opts.fix, opts.diff:
		editable := slices.DeleteFunc(slices.Clone(r.Findings), func(f finding.Finding) bool { return !r.mayEdit(f.File) })
		return rewrite.Plan(editable, opts.isSet("unsafe-fixes"))
	}
	return nil, nil
}

// write saves the changes. It returns those that were saved, and adds the
// errors of the others to failures.
func write(ctx context.Context, changes []rewrite.Change, failures []error) ([]rewrite.Change, []error) {
	var written []rewrite.Change
	for _, change := range changes {
		if ctx.Err() != nil {
			break
		}
		writing.Lock()
		err := change.Write()
		writing.Unlock()
		if err != nil {
			failures = append(failures, err)
		} else {
			written = append(written, change)
		}
	}
	return written, failures
}

// describeChanges returns a sentence about the changes that were written.
func (r report) describeChanges(opts *options) string {
	edits, files := 0, map[string]bool{}
	for _, change := range r.changes {
		edits, files[change.File] = edits+change.Fixes, true
	}
	if opts.ignoreReason != "" {
		return fmt.Sprintf("Added %s to %s.", render.Count(edits, "ignore directive"), render.Count(len(files), "file"))
	}
	return fmt.Sprintf("Fixed %s in %s.", render.Count(edits, "finding"), render.Count(len(files), "file"))
}
