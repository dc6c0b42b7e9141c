// Package driver loads, type-checks and analyses packages in this process. It never runs the compiler.
//
// Importers see a package as the types of its outline. The package is checked in full only to be analysed:
// when it is asked for, or when one of its facts is. If it then has an error or lacks a type, it is checked
// again with the whole source of its imports. Each result is cached, with the facts that it has read.
package driver

import (
	"context"
	"errors"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"
	"golang.org/x/tools/go/analysis"

	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/finding"
	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/target"
	"github.com/urlencvet/urlencvet/internal/outcome"
)

// A Checker checks packages with one set of options.
type Checker struct {
	Analyzer      *analysis.Analyzer
	AnalyzerFlags []string // as they were set on it
	Escaper       string   // the symbol that one of those names
	BuildFlags    []string // for the go command
	Tests         bool     // load test files
	Explains      bool
	Cache         *Cache // or nil
	OnPackage     func() // called whenever a package has been checked
}

// A Result is the outcome of a check.
type Result struct {
	Findings     []finding.Finding // sorted
	Explanations []finding.Explanation
	Problems     []string           // why some code was not checked
	Excluded     []string           // the Go files among the targets that build constraints leave out
	Tests        []string           // the test files that were named, and not loaded
	Large        []finding.Location // the functions that are too large to check, and show nothing of URLs
}

// Check checks the targets. Code that cannot be checked is not an error, but one of the result's problems.
func (c *Checker) Check(ctx context.Context, targets *target.Set) (Result, error) {
	var result Result
	isEmpty, unmet := len(targets.Runs) > 0, c.contractSymbols()
	seen := coverage{folders: map[string]bool{}, files: map[string]bool{}}
	var noEscaper []error // by module
	for _, run := range targets.Runs {
		g, err := c.load(ctx, *run)
		if err != nil {
			result.Problems, seen.hasGaps = append(result.Problems, err.Error()), true
			continue
		}
		if g.noEscaper != nil {
			noEscaper = append(noEscaper, g.noEscaper)
		}
		if len(noEscaper) == len(targets.Runs) {
			return Result{}, noEscaper[0]
		}
		isEmpty = isEmpty && len(g.roots) == 0
		seen.add(g.roots)
		g.roots = slices.DeleteFunc(g.roots, func(n *node) bool { return targets.ExcludesAll(n.GoFiles) })
		analysed := g.analyze(g.roots)
		objections, err := g.objections(*run, analysed)
		if err != nil {
			result.Problems = append(result.Problems, err.Error())
		}
		result.add(g, analysed, targets, objections)
		unmet = slices.DeleteFunc(unmet, g.hasPackageOf)
	}
	if err := c.checkContracts(ctx, targets.Runs, unmet); err != nil && len(result.Problems) == 0 {
		return Result{}, err
	}
	if isEmpty && len(result.Problems) == 0 {
		return Result{}, errors.New("no Go packages to check")
	}
	result.addLeftOut(seen, targets, c.Tests)
	result.Findings, result.Problems = mergeSenders(finding.Sort(result.Findings)), withoutRepeats(result.Problems)
	return result, ctx.Err()
}

// analyze returns the packages whose findings count for some roots, analysed.
func (g *graph) analyze(roots []*node) []*node {
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	g.helpers.SetLimit(runtime.GOMAXPROCS(0))
	counted := slices.Clone(roots)
	for i, root := range roots {
		workers.Go(func() error {
			// A broken test file hides no finding of its package.
			if root.result().Skipped && root.withoutTests != nil {
				counted[i] = root.withoutTests
				counted[i].result()
			}
			g.OnPackage()
			return nil
		})
	}
	_, _ = workers.Wait(), g.helpers.Wait() // they return no errors
	return counted
}

const unusedIgnore = "unused-ignore"

// add takes from the analysed packages what was asked for.
func (r *Result) add(g *graph, analysed []*node, targets *target.Set, objections objections) {
	consulted := map[*node]bool{}
	for _, n := range slices.Concat(g.roots, analysed) {
		n.markConsulted(consulted)
	}
	r.Problems = append(r.Problems, g.problems(consulted)...)
	anchors := anchorsOf(consulted)
	hasGaps := slices.ContainsFunc(g.ordered, func(n *node) bool { return consulted[n] && n.result().Gaps != nil })
	for _, n := range analysed {
		for _, gap := range n.result().Gaps {
			if targets.Contains(gap.File) {
				r.Problems = append(r.Problems, gap.Cause, gap.Problem)
			}
		}
		for _, at := range n.result().Large {
			if targets.Contains(at.File) {
				r.Large = append(r.Large, at)
			}
		}
		routes := map[finding.Position]string{} // with their files
		for _, f := range n.result().Findings {
			if o := objections.to(f); o.IsRoute {
				routes[f.Start] = f.File
				continue
			} else if o.Reason != "" {
				f.Fix, f.NoFix = nil, o.Reason
			}
			if hasGaps && f.Rule == unusedIgnore { // its finding may be in a gap, or pass through one
				continue
			}
			if n.result().Gaps != nil && f.Fix != nil {
				f.Fix, f.NoFix = nil, "code that is not checked may use the same text"
			}
			if f.Steps = anchors.resolve(f.Steps); targets.Contains(f.File) {
				r.Findings = append(r.Findings, f)
			}
		}
		for _, e := range n.result().Explanations {
			if routes[e.Start] == e.File && e.Verdict == outcome.Reported {
				e.Verdict, e.Label, e.Detail = outcome.Excused, "route", "The value is a whole route, which callers in another package build."
			}
			passes := func(s finding.Step) bool { return s.Location != nil && targets.Names(s.File) }
			if e.Steps = anchors.resolve(e.Steps); targets.Contains(e.File) || slices.ContainsFunc(e.Steps, passes) {
				r.Explanations = append(r.Explanations, e)
			}
		}
	}
}

func withoutRepeats(list []string) []string {
	seen := map[string]bool{}
	return slices.DeleteFunc(list, func(s string) bool {
		isRepeat := seen[s]
		seen[s] = true
		return isRepeat
	})
}
