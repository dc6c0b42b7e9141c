// Package govet runs go vet with this executable as its tool.
package govet

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"time"

	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/finding"
	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/target"
	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/vettool"
)

// A Checker checks packages with one set of options.
type Checker struct {
	BuildFlags    []string // for the go command
	AnalyzerFlags []string
	OnPackage     func() // called whenever a package has been checked
}

// A Result is the outcome of a check.
type Result struct {
	Findings []finding.Finding // sorted
	Problems []string          // why some code was not checked
}

// Check checks the targets. Code that cannot be checked is not an error, but
// one of the result's problems.
func (c *Checker) Check(ctx context.Context, targets *target.Set) (Result, error) {
	var result Result
	var reports []finding.Report
	for _, run := range targets.Runs {
		some, problems, err := c.checkRun(ctx, *run)
		if err != nil {
			return Result{}, err
		}
		reports = append(reports, some...)
		result.Problems = append(result.Problems, problems...)
	}
	if len(reports) == 0 && len(result.Problems) == 0 {
		return Result{}, errors.New("no Go packages to check")
	}
	for _, report := range fullestVariants(reports) {
		result.add(report, targets)
	}
	result.Findings = finding.Sort(result.Findings)
	return result, nil
}

// add takes from a report what was asked for.
func (r *Result) add(report finding.Report, targets *target.Set) {
	for _, f := range report.Findings {
		if targets.Contains(f.File) {
			r.Findings = append(r.Findings, f)
		}
	}
	for _, file := range report.Ignored {
		problem := file + ": not checked: build constraints exclude it (see -tags, GOOS and GOARCH)"
		if targets.Names(file) && !slices.Contains(r.Problems, problem) {
			r.Problems = append(r.Problems, problem)
		}
	}
}

// fullestVariants drops a package's report if there is one that includes its
// tests. That one alone is what go vet and golangci-lint go by.
func fullestVariants(reports []finding.Report) []finding.Report {
	type identity struct{ path, dir string } // two modules may share a path
	tested := make(map[identity]bool)
	for _, r := range reports {
		if r.WithTests {
			tested[identity{r.Package, r.Dir}] = true
		}
	}
	return slices.DeleteFunc(reports, func(r finding.Report) bool {
		return !r.WithTests && tested[identity{r.Package, r.Dir}]
	})
}

// checkRun checks one module or workspace.
func (c *Checker) checkRun(ctx context.Context, run target.Run) (reports []finding.Report, problems []string, err error) {
	reports, problems, err = c.vet(ctx, run)
	if err != nil || len(reports) > 0 || len(problems) == 0 {
		return reports, problems, err
	}

	// go vet checks nothing if one package fails to load, so try without those.
	packages, err := c.list(ctx, run)
	if err != nil {
		return nil, problems, ctx.Err() // go list can only repeat what go vet said
	}
	if len(packages) == 0 {
		return nil, nil, nil
	}
	if run.Patterns = loadable(run.Dir, packages); len(run.Patterns) == 0 || len(run.Patterns) == len(packages) {
		return nil, problems, nil
	}
	reports, more, err := c.vet(ctx, run)
	return reports, append(problems, more...), err
}

// vet runs go vet once.
func (c *Checker) vet(ctx context.Context, run target.Run) (reports []finding.Report, problems []string, err error) {
	self, err := os.Executable()
	if err != nil {
		return nil, nil, err
	}
	// Under -trimpath two checkouts share cached reports, and so each other's file names.
	own := []string{"-vettool=" + self, "-trimpath=false", "-json", "-" + vettool.ReportFlag, "-related"}
	cmd := c.command(ctx, run, "vet", append(own, c.AnalyzerFlags...))
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	stdout, err := cmd.StdoutPipe()
	if err != nil {
		return nil, nil, err
	}
	if err := cmd.Start(); err != nil {
		return nil, nil, err
	}
	reports, readErr := c.readReports(stdout)
	if err := cmd.Wait(); err != nil {
		if problems = messages(run.Dir, stderr.String()); len(problems) == 0 {
			problems = []string{"go vet: " + err.Error()}
		}
	}
	return reports, problems, cmp.Or(ctx.Err(), readErr)
}

func (c *Checker) readReports(stdout io.Reader) ([]finding.Report, error) {
	var reports []finding.Report
	for decoder := json.NewDecoder(stdout); ; c.OnPackage() {
		var report finding.Report
		switch err := decoder.Decode(&report); {
		case err == io.EOF:
			return reports, nil
		case err != nil:
			_, _ = io.Copy(io.Discard, stdout) // or go vet would block on the pipe
			return nil, fmt.Errorf("reading the output of go vet: %w", err)
		}
		reports = append(reports, report)
	}
}

// interruptGrace is how long the go command has to stop before it is killed.
const interruptGrace = 2 * time.Second

// command prepares "go verb" for a run. Cancelling ctx interrupts it.
func (c *Checker) command(ctx context.Context, run target.Run, verb string, flags []string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, "go", slices.Concat([]string{verb}, c.BuildFlags, flags, run.Patterns)...)
	cmd.Dir = run.Dir
	if run.NoWorkspace {
		cmd.Env = append(cmd.Environ(), "GOWORK=off")
	}
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) }
	cmd.WaitDelay = interruptGrace
	return cmd
}
