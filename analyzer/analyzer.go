// Package analyzer finds URL percent-encoding bugs: the wrong escaper or decoder
// for a place, text that is encoded or decoded twice, and escapes that are missing.
package analyzer

import (
	"errors"
	"go/types"
	"reflect"

	"golang.org/x/tools/go/analysis"

	"github.com/urlencvet/urlencvet/analyzer/internal/directive"
	"github.com/urlencvet/urlencvet/analyzer/internal/flow"
	"github.com/urlencvet/urlencvet/analyzer/internal/rule"
	"github.com/urlencvet/urlencvet/analyzer/internal/sibling"
	"github.com/urlencvet/urlencvet/internal/outcome"
)

// Analyzer has the default configuration, which its flags change.
var Analyzer = newAnalyzer(new(Config))

// New returns an analyzer, or an error that names the bad option.
func New(config Config) (*analysis.Analyzer, error) {
	if _, _, err := config.resolve(); err != nil {
		return nil, err
	}
	return newAnalyzer(&config), nil
}

func newAnalyzer(config *Config) *analysis.Analyzer {
	a := &analysis.Analyzer{
		Name:       "urlencvet",
		Doc:        "find URL percent-encoding bugs\n\nEach finding shows a value that does not come out of a URL as it went in.",
		URL:        "https://github.com/urlencvet/urlencvet/blob/main/docs/rules.md",
		FactTypes:  []analysis.Fact{new(flow.Fact)},
		ResultType: reflect.TypeFor[*outcome.Package](),
		Run:        func(pass *analysis.Pass) (any, error) { return run(pass, config) },
	}
	config.register(&a.Flags)
	return a
}

func run(pass *analysis.Pass, config *Config) (*outcome.Package, error) {
	if isStandard(pass) {
		return new(outcome.Package), nil
	}
	enabled, rows, err := config.resolve()
	for _, row := range rows {
		for _, pkg := range append([]*types.Package{pass.Pkg}, pass.Pkg.Imports()...) {
			err = errors.Join(err, row.Check(pkg))
		}
	}
	if err != nil {
		return nil, err
	}
	siblings := sibling.Of(pass)
	directives := directive.Read(pass.Fset, pass.Files, pass.TypesInfo, ids())
	result := flow.Analyze(pass, flow.Options{Rows: rows, Declared: directives.Contracts, Siblings: siblings, Routes: enabled[rule.UnescapedInput.ID]})
	reporter := rule.Check(pass, result, directives, rule.Options{
		Enabled: enabled, Generated: config.Generated, Related: config.Related, UnsafeFixes: config.UnsafeFixes, Siblings: siblings,
	})
	result.Export(reporter.Quiet)
	return &outcome.Package{Findings: reporter.Findings}, nil
}

// isStandard reports whether the package is in the standard library, which is modelled and never analysed.
func isStandard(pass *analysis.Pass) bool {
	inModule := pass.Module != nil && pass.Module.Path != "" && pass.Module.Path != "std"
	return !inModule && flow.IsStandard(pass.Pkg.Path())
}
