package analyzer_test

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/analysis"

	"github.com/urlencvet/urlencvet/analyzer"
	"github.com/urlencvet/urlencvet/analyzer/internal/testing/snippet"
	"github.com/urlencvet/urlencvet/internal/outcome"
)

// eachFixture runs a subtest on each fixture.
func eachFixture(t *testing.T, test func(*testing.T, *snippet.Program)) {
	t.Parallel()
	for _, f := range allFixtures(t) {
		t.Run(f.name, func(t *testing.T) { test(t, snippet.Load(t, f.source)) })
	}
}

func analyze(t *testing.T, p *snippet.Program, config analyzer.Config) outcome.Package {
	t.Helper()
	config.Tests = true
	a, err := analyzer.New(config)
	if err != nil {
		t.Fatal(err)
	}
	return p.Run(a)
}

func lineOf(p *snippet.Program, pos token.Pos) string {
	at := p.Main().Fset.Position(pos)
	return fmt.Sprint(at.Filename, ":", at.Line)
}

func TestNoNameMakesADefaultFinding(t *testing.T) {
	eachFixture(t, func(t *testing.T, p *snippet.Program) {
		renamed := snippet.Load(t, p.Edited(renamings(p)))
		left := map[string]bool{}
		for _, f := range analyze(t, renamed, analyzer.Config{}).Findings {
			left[lineOf(renamed, f.Pos)+" "+f.Category] = true
		}
		for _, f := range analyze(t, p, analyzer.Config{}).Findings {
			if at := lineOf(p, f.Pos); !left[at+" "+f.Category] && f.Category != "unused-ignore" {
				t.Errorf("%s: without its names, this is gone: %s", at, f.Message)
			}
		}
	})
}

// renamings returns the edits that give each variable, parameter, field and function a name that says nothing.
func renamings(p *snippet.Program) (edits []analysis.TextEdit) {
	// Go, the standard library and templates find these by their names.
	kept := []string{"_", "init", "main", "String", "Error", "ServeHTTP", "RoundTrip", "Write"}
	sources := strings.Join(slices.Collect(maps.Values(p.Sources)), "")
	for _, match := range regexp.MustCompile(`\{\{[^}]*\}\}|urlencvet:contract.*`).FindAllString(sources, -1) {
		kept = append(kept, regexp.MustCompile(`\w+`).FindAllString(match, -1)...)
	}
	isOwn := func(pkg *types.Package) bool {
		return slices.ContainsFunc(p.Passes, func(pass *analysis.Pass) bool { return pass.Pkg == pkg })
	}
	numbers := map[string]int{}
	for _, pass := range p.Passes {
		for _, file := range pass.Files {
			for n := range ast.Preorder(file) {
				id, ok := n.(*ast.Ident)
				if !ok || slices.Contains(kept, id.Name) {
					continue
				}
				obj, isDefinition := pass.TypesInfo.Defs[id]
				isSwitched := isDefinition && obj == nil && id != file.Name // switch v := x.(type)
				v, isVar := pass.TypesInfo.ObjectOf(id).(*types.Var)
				fn, isFunc := pass.TypesInfo.ObjectOf(id).(*types.Func)
				if !isSwitched && !(isVar && isOwn(v.Pkg()) && !v.Embedded()) && !(isFunc && isOwn(fn.Pkg())) {
					continue
				}
				if numbers[id.Name] == 0 {
					numbers[id.Name] = len(numbers) + 1
				}
				name := fmt.Sprint("zz", numbers[id.Name])
				if id.IsExported() {
					name = strings.ToUpper(name)
				}
				edits = append(edits, analysis.TextEdit{Pos: id.Pos(), End: id.End(), NewText: []byte(name)})
			}
		}
	}
	return edits
}

func TestRulesAreIndependent(t *testing.T) {
	eachFixture(t, func(t *testing.T, p *snippet.Program) {
		byDefault, all := analyze(t, p, analyzer.Config{}), analyze(t, p, analyzer.Config{Enable: []string{"all"}})
		for _, rule := range analyzer.Rules() {
			only := []string{rule.ID}
			if rule.Default && !slices.ContainsFunc(all.Findings, func(f outcome.Finding) bool { return f.Category == rule.ID }) {
				continue // it runs either way, and has nothing to report
			}
			requireSameOthers(t, p, rule.ID, all, analyze(t, p, analyzer.Config{Enable: []string{"all"}, Disable: only}))
			if rule.Default {
				requireSameOthers(t, p, rule.ID, byDefault, analyze(t, p, analyzer.Config{Disable: only}))
			} else {
				requireSameOthers(t, p, rule.ID, analyze(t, p, analyzer.Config{Enable: only}), byDefault)
			}
		}
	})
}

// requireSameOthers compares the findings of the other rules with one on and off. Where that one reports, another may take its place.
func requireSameOthers(t *testing.T, p *snippet.Program, rule string, on, off outcome.Package) {
	t.Helper()
	taken, others := map[string]bool{}, map[string]bool{}
	for _, f := range on.Findings {
		if f.Category == rule {
			taken[lineOf(p, f.Pos)] = true
		} else if f.Category != "unused-ignore" {
			others[lineOf(p, f.Pos)+": "+f.Message] = true
		}
	}
	for _, f := range off.Findings {
		key := lineOf(p, f.Pos) + ": " + f.Message
		if !others[key] && !taken[lineOf(p, f.Pos)] && f.Category != "unused-ignore" {
			t.Errorf("only without %s: %s", rule, key)
		}
		delete(others, key)
	}
	for key := range others {
		t.Errorf("only with %s: %s", rule, key)
	}
}

func TestWhyAgreesWithTheFindings(t *testing.T) {
	eachFixture(t, func(t *testing.T, p *snippet.Program) {
		audit := analyzer.Config{Enable: []string{"unescaped-input"}}
		unasked, listed := analyze(t, p, analyzer.Config{}), analyze(t, p, audit)
		explained, explainedAudit := analyze(t, p.AskWhy(), analyzer.Config{}), analyze(t, p, audit)
		requireAgreement(t, p, unasked.Findings, explained)
		requireAgreement(t, p, listed.Findings, explainedAudit)

		// What it says that the audit lists, the audit does list, and the reverse.
		isPromise := func(e outcome.Explanation) bool { return strings.Contains(e.Detail, "urlencvet audit") }
		isReported := func(e outcome.Explanation) bool { return e.Verdict == outcome.Reported }
		for _, e := range explained.Explanations {
			if at := lineOf(p, e.Pos); isPromise(e) && e.Pos.IsValid() && !isSaidOf(p, at, explainedAudit, isReported) {
				t.Errorf("%s: the audit does not list this: %s", at, e)
			}
		}
		isNotRight := func(e outcome.Explanation) bool { return e.Verdict != outcome.Right }
		for _, f := range listed.Findings {
			if at := lineOf(p, f.Pos); f.Category == "unescaped-input" && !isSaidOf(p, at, explained, isNotRight) {
				t.Errorf("%s: why does not know of %s", at, f.Message)
			}
		}
	})
}

func requireAgreement(t *testing.T, p *snippet.Program, findings []outcome.Finding, explained outcome.Package) {
	t.Helper()
	if !slices.EqualFunc(findings, explained.Findings, func(a, b outcome.Finding) bool { return a.Pos == b.Pos && a.Message == b.Message }) {
		t.Errorf("to ask why changes the findings from %v to %v", findings, explained.Findings)
	}
	tells := func(e outcome.Explanation, f outcome.Finding) bool {
		return e.Verdict == outcome.Reported && fmt.Sprintf("%s (%s)", e.Detail, e.Label) == f.Message
	}
	for _, f := range findings {
		if at := lineOf(p, f.Pos); !isSaidOf(p, at, explained, func(e outcome.Explanation) bool { return tells(e, f) }) {
			t.Errorf("%s: why does not tell of %s", at, f.Message)
		}
	}
	for _, e := range explained.Explanations {
		if e.Verdict == outcome.Reported && !slices.ContainsFunc(findings, func(f outcome.Finding) bool { return tells(e, f) }) {
			t.Errorf("%s: there is no finding for %s", lineOf(p, e.Pos), e)
		}
	}
}

// isSaidOf reports whether an explanation that matches stands on a line, or has a step there.
func isSaidOf(p *snippet.Program, line string, result outcome.Package, matches func(outcome.Explanation) bool) bool {
	return slices.ContainsFunc(result.Explanations, func(e outcome.Explanation) bool {
		passes := slices.ContainsFunc(e.Steps, func(s outcome.Step) bool { return lineOf(p, s.Pos) == line })
		return matches(e) && (lineOf(p, e.Pos) == line || passes)
	})
}
