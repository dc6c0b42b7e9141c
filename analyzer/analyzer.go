// Package analyzer finds URL percent-encoding bugs: the wrong escaper or decoder
// for a place, text that is encoded or decoded twice, and escapes that are missing.
package analyzer

import (
	"errors"
	"go/ast"
	"go/types"
	"reflect"
	"slices"

	"golang.org/x/tools/go/analysis"

	"github.com/urlencvet/urlencvet/analyzer/internal/check/directive"
	"github.com/urlencvet/urlencvet/analyzer/internal/check/excuse"
	"github.com/urlencvet/urlencvet/analyzer/internal/check/explain"
	"github.com/urlencvet/urlencvet/analyzer/internal/check/rule"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/decls"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/interp"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/model"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/trip"
	"github.com/urlencvet/urlencvet/analyzer/internal/source/gotype"
	"github.com/urlencvet/urlencvet/analyzer/internal/source/sibling"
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
		FactTypes:  []analysis.Fact{new(model.Fact)},
		ResultType: reflect.TypeFor[*outcome.Package](),
		Run:        func(pass *analysis.Pass) (any, error) { return run(pass, config, excuse.All) },
	}
	config.register(&a.Flags)
	return a
}

func run(pass *analysis.Pass, config *Config, excuses excuse.Table) (*outcome.Package, error) {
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
	if !config.Tests {
		pass = withoutTests(pass)
	}
	siblings, explains := sibling.Of(pass), outcome.WishesFor(pass).Why

	directives := directive.Read(pass.Fset, pass.Files, pass.TypesInfo, ids())
	enabled[excuse.UnescapedInput] = config.isOn(excuse.UnescapedInput, directives.IsStrict)
	apis := model.NewRegistry(pass, excuse.Names{}, rows, directives.Contracts)
	code := decls.Select(pass, apis)
	result := interp.Analyze(pass, apis, code, siblings)
	index := trip.NewIndex(result.Uses, result.SideUses, result.Others, pass.Fset)
	index.MiddlewareKeys = result.MiddlewareKeys
	reporter := rule.NewReporter(pass, result, index, directives, rule.Options{
		Enabled: enabled, Generated: config.Generated, Related: config.Related, UnsafeFixes: config.UnsafeFixes, Escaper: config.Escaper,
		Explains: explains, Excuses: excuses, Code: code, Siblings: siblings,
	})
	reporter.Check()
	reporter.Notify()
	apis.Export(result.Facts(directives.Contracts, reporter.Quiet))

	out := &outcome.Package{Findings: reporter.Findings, Templates: result.Templates, Anchors: reporter.Anchors(), Skipped: reporter.Skipped(), Objections: reporter.Objections()}
	if explains {
		explainer := explain.Explainer{Pass: pass, APIs: apis, Code: code, Flow: result, Index: index, Reporter: reporter}
		out.Explanations, out.Unbuilt = explainer.Explain(), slices.Concat(code.TooLarge, code.Skipped)
	}
	return out, nil
}

// isStandard reports whether the package is in the standard library, which is modelled and never analysed.
func isStandard(pass *analysis.Pass) bool {
	inModule := pass.Module != nil && pass.Module.Path != "" && pass.Module.Path != "std"
	return !inModule && gotype.IsStandard(pass.Pkg.Path())
}

// withoutTests returns the pass as if its driver had loaded no test file.
func withoutTests(pass *analysis.Pass) *analysis.Pass {
	copied, info := *pass, *pass.TypesInfo
	copied.Files = slices.DeleteFunc(slices.Clone(pass.Files), func(file *ast.File) bool { return term.InTest(pass.Fset, file.FileStart) })
	info.InitOrder = slices.DeleteFunc(slices.Clone(info.InitOrder), func(init *types.Initializer) bool { return term.InTest(pass.Fset, init.Rhs.Pos()) })
	copied.TypesInfo = &info
	return &copied
}
