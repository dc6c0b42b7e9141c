package cli

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/changed"
	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/driver"
	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/finding"
	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/render"
	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/rewrite"
	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/target"
)

// withOptions runs a command that analyses code, and returns its exit status.
func withOptions(args []string, command func(context.Context, *options) (int, error)) int {
	opts, err := parseOptions(args)
	if errors.Is(err, flag.ErrHelp) {
		fmt.Print(usage)
		return exitClean
	}
	if err != nil {
		return exitStatus(err)
	}
	return untilInterrupted(func(ctx context.Context) int {
		status, err := command(ctx, opts)
		if err != nil && ctx.Err() == nil {
			return exitStatus(err)
		}
		return status
	})
}

// check is the command without a subcommand.
func check(ctx context.Context, opts *options) (status int, err error) {
	result, err := run(ctx, opts)
	switch {
	case err != nil:
		return 0, err
	case len(result.Problems) > 0:
		status = exitTrouble
	case len(result.Findings) > 0:
		status = exitFindings
	}
	return status, result.print(opts)
}

// A report is what a check leaves to be printed.
type report struct {
	driver.Result
	changes []rewrite.Change // those written under -fix, or planned under -diff
	mayEdit func(file string) bool
}

func run(ctx context.Context, opts *options) (report, error) {
	if _, err := exec.LookPath("go"); err != nil {
		return report{}, errors.New("the go command is not on PATH; urlencvet needs Go 1.26 or later (https://go.dev/dl/)")
	}
	var checked atomic.Int64
	checker := &driver.Checker{
		Analyzer: opts.analyzer, AnalyzerFlags: opts.analyzerFlags, Escaper: opts.analyzer.Flags.Lookup("escaper").Value.String(), BuildFlags: opts.buildFlags,
		Tests: opts.isSet("tests"), Explains: opts.explains,
		Cache: driver.OpenCache(), OnPackage: func() { checked.Add(1) },
	}
	defer checker.Cache.Trim()
	list := func(pattern string) ([]string, error) { return checker.Folders(ctx, pattern) }
	targets, err := target.Resolve(opts.targets, list)
	if err == nil {
		err = targets.Exclude(opts.excluded, list)
	}
	if err != nil {
		return report{}, err
	}
	if understandsEscapes(os.Stderr) && opts.format != "github" {
		stop := sync.OnceFunc(render.Progress(os.Stderr, &checked))
		context.AfterFunc(ctx, stop)
		defer stop()
	}

	// The directive for a finding can belong in another file than the finding.
	mayEdit := func(file string) bool { return targets.Contains(file) && opts.mayEdit(file) }
	return checkAndEdit(ctx, opts, mayEdit, func() (driver.Result, error) {
		checked.Store(0)
		if opts.since == "" {
			return checker.Check(ctx, targets)
		}
		return checkChanged(ctx, checker, targets, opts.since)
	})
}

// checkChanged keeps the findings that stand in lines changed since a revision, or have a step there.
func checkChanged(ctx context.Context, checker *driver.Checker, targets *target.Set, revision string) (driver.Result, error) {
	lines := changed.Lines{}
	for _, run := range targets.Runs {
		if err := lines.Add(ctx, run.Dir, revision); err != nil {
			return driver.Result{}, fmt.Errorf("-since %s: %w", revision, err)
		}
	}
	result, err := checker.Check(ctx, targets)
	result.Findings = slices.DeleteFunc(result.Findings, func(f finding.Finding) bool {
		isChanged := func(s finding.Step) bool { return s.Location != nil && lines.Touch(*s.Location) }
		return !lines.Touch(f.Location) && !slices.ContainsFunc(f.Steps, isChanged)
	})
	return result, err
}
