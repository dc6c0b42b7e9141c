package cli

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"sync/atomic"
	"syscall"

	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/govet"
	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/render"
	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/rewrite"
	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/target"
)

// check is the command without a subcommand.
func check(args []string) int {
	opts, err := parseOptions(args)
	if errors.Is(err, flag.ErrHelp) {
		fmt.Print(usage)
		return exitClean
	}
	if err != nil {
		return exitStatus(err)
	}

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	outcome, err := run(ctx, opts)
	if ctx.Err() != nil {
		return exitInterrupted
	}
	if err == nil {
		err = outcome.print(opts)
	}
	switch {
	case err != nil:
		return exitStatus(err)
	case len(outcome.Problems) > 0:
		return exitTrouble
	case len(outcome.Findings) > 0:
		return exitFindings
	default:
		return exitClean
	}
}

// An outcome is what a check leaves to be printed.
type outcome struct {
	govet.Result
	changes []rewrite.Change // those written under -fix, or planned under -diff
}

func run(ctx context.Context, opts *options) (outcome, error) {
	if _, err := exec.LookPath("go"); err != nil {
		return outcome{}, errors.New("the go command is not on PATH; urlencvet needs Go 1.26 or later (https://go.dev/dl/)")
	}
	var checked atomic.Int64
	checker := &govet.Checker{
		BuildFlags:    opts.buildFlags,
		AnalyzerFlags: opts.analyzerFlags,
		OnPackage:     func() { checked.Add(1) },
	}
	targets, err := target.Resolve(opts.targets, func(pattern string) ([]string, error) {
		return checker.Folders(ctx, pattern)
	})
	if err != nil {
		return outcome{}, err
	}
	if understandsEscapes(os.Stderr) {
		defer render.Progress(os.Stderr, &checked)()
	}

	result, err := checker.Check(ctx, targets)
	if err != nil || !opts.fix && !opts.diff {
		return outcome{Result: result}, err
	}
	changes, failures := rewrite.Plan(result.Findings, opts.unsafeFixes)
	if !opts.diff {
		changes, failures = write(changes, failures)
		if len(changes) > 0 { // what is left has moved
			checked.Store(0)
			result, err = checker.Check(ctx, targets)
		}
	}
	for _, failure := range failures {
		result.Problems = append(result.Problems, failure.Error())
	}
	return outcome{result, changes}, err
}

// write saves the changes. It returns those that were saved, and adds the
// errors of the others to failures.
func write(changes []rewrite.Change, failures []error) ([]rewrite.Change, []error) {
	var written []rewrite.Change
	for _, change := range changes {
		if err := change.Write(); err != nil {
			failures = append(failures, err)
		} else {
			written = append(written, change)
		}
	}
	return written, failures
}
