package analyzer_test

import (
	"go/ast"
	"go/types"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/analysistest"

	"github.com/urlencvet/urlencvet/analyzer"
	"github.com/urlencvet/urlencvet/analyzer/internal/testing/snippet"
	"github.com/urlencvet/urlencvet/internal/outcome"
)

func testdata(t *testing.T) string {
	dir, err := filepath.Abs("../testdata")
	if err != nil {
		t.Fatal(err)
	}
	return dir
}

// asDriven returns an analyzer for which only the packages under lib export facts, or each test function would have to expect one.
func asDriven(t *testing.T, config analyzer.Config) *analysis.Analyzer {
	a, err := analyzer.New(config)
	if err != nil {
		t.Fatal(err)
	}
	run := a.Run
	a.Run = func(pass *analysis.Pass) (any, error) {
		driven := *pass
		if !strings.HasPrefix(pass.Pkg.Path(), "lib/") {
			driven.ExportObjectFact = func(types.Object, analysis.Fact) {}
		}
		return run(&driven)
	}
	return a
}

func TestDefaultRules(t *testing.T) {
	t.Parallel()
	a := asDriven(t, analyzer.Config{Tests: true, Contracts: []string{
		"lib/declared.Unlisted arg0=raw",
		"lib/declared.Var result=raw:segment if lib/declared.NewRouter",
	}})
	explaining := *a
	explaining.Run = func(pass *analysis.Pass) (any, error) {
		outcome.Wish(pass, outcome.Wishes{Why: true})
		return a.Run(pass)
	}
	fixtures := []string{"wrongescape", "doubleescape", "unescape", "structure", "missing", "constants", "reach", "packages", "directives"}

	// The same comments must hold with and without explanations, which therefore change no verdict.
	analysistest.Run(t, testdata(t), a, fixtures...)
	for _, result := range analysistest.Run(t, testdata(t), &explaining, fixtures...) {
		for _, file := range result.Pass.Files {
			// A package with tests comes twice, and with a generated main.
			name := result.Pass.Fset.File(file.Pos()).Name()
			if isTested := strings.HasSuffix(result.Action.Package.ID, ".test]"); ast.IsGenerated(file) || isTested && !strings.HasSuffix(name, "_test.go") {
				continue
			}
			t.Run(result.Pass.Pkg.Name()+"/"+filepath.Base(name), func(t *testing.T) {
				snippet.ExpectReasons(t, result.Pass.Fset, file, result.Result.(*outcome.Package))
			})
		}
	}
}

func TestOptInRules(t *testing.T) {
	t.Parallel()
	analysistest.Run(t, testdata(t), asDriven(t, analyzer.Config{Enable: []string{"all"}, Disable: []string{"wrong-escape", "dot-segment"}}), "optin")
}

func TestBadConfig(t *testing.T) {
	for want, config := range map[string]analyzer.Config{
		`unknown rule "wrong"; the rules are escaped-structure,`: {Enable: []string{"wrong"}},
		`unknown rule "ALL"`:       {Disable: []string{"ALL"}},
		"must begin with a symbol": {Contracts: []string{"(*a.T).M arg0=raw"}},
		"no slot is declared":      {Contracts: []string{"a.F"}},
		"the state must be":        {Contracts: []string{"a.F arg0=cooked"}},
		"the place must be":        {Contracts: []string{"a.F result=escaped"}},
	} {
		if _, err := analyzer.New(config); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("New(%+v) gives error %v, want one with %q", config, err, want)
		}
	}
}

func TestBadFlagChangesNothing(t *testing.T) {
	a, _ := analyzer.New(analyzer.Config{})
	if err := a.Flags.Set("enable", "stale-rawpath,nope"); err == nil {
		t.Error("an unknown rule is accepted")
	}
	if err := a.Flags.Set("disable", "all"); err != nil {
		t.Errorf("a good flag fails after a bad one: %v", err)
	}
}

func TestAnOptionHoldsWhereItsRouterIsUsed(t *testing.T) {
	a, err := analyzer.New(analyzer.Config{Contracts: []string{
		"web.Router.Param result=raw:segment", "web.Router.Param result=either:segment if web.Router.KeepEscaped",
	}})
	if err != nil {
		t.Fatal(err)
	}
	for constructor, findings := range map[string]int{"setup.New()": 0, "new(web.Router)": 1} {
		p := snippet.Load(t, `func Name() (string, error) { var r *web.Router = `+constructor+`; return url.PathUnescape(r.Param()) }
== setup/setup.go
func New() *web.Router { return &web.Router{KeepEscaped: true} }
== web/web.go
type Router struct{ KeepEscaped bool; name string }
func (r *Router) Param() string { return r.name }`)
		if got := p.Run(a).Findings; len(got) != findings {
			t.Errorf("with %s there are %d findings, want %d", constructor, len(got), findings)
		}
	}
}
