package rule

import (
	"fmt"
	"go/ast"
	"go/token"

	"golang.org/x/tools/go/analysis"

	"github.com/urlencvet/urlencvet/analyzer/internal/check/directive"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/decls"
	"github.com/urlencvet/urlencvet/internal/outcome"
)

// The categories of diagnostics that are about the analysis, and not about a URL.
const (
	BadDirective = "directive"
	TooLarge     = "too-large"
	UnusedIgnore = "unused-ignore"
)

var pastABound = fmt.Sprintf("over %d branches, %d nested loops or %d syntax nodes", decls.MaxBranches, decls.MaxLoopDepth, decls.MaxNodes)

// Notices describes those.
var Notices = []Doc{
	{
		ID: UnusedIgnore, Default: true,
		Summary: "An ignore directive silences nothing.",
		Why: "Its finding is mended or has moved, or it names the wrong rule, and it would hide the next bug there. " +
			"It is left alone where it may serve another package, another build, a rule that is off or a test that is not checked.",
		Bad: `func item(name string) (*http.Response, error) {
	return http.Get("https://shop.example/items/" + url.PathEscape(name)) //urlencvet:ignore wrong-escape the shop wants a plus
}`,
		Good: `func item(name string) (*http.Response, error) {
	return http.Get("https://shop.example/items/" + url.PathEscape(name))
}`,
		Fix: "Safe: the directive is removed, or the rule from it.",
	},
	{
		ID: BadDirective, Default: true,
		Summary: "A urlencvet directive cannot be followed.",
		Why:     "It is unknown, names an unknown rule, lacks a reason, or does not fit its declaration, and so has no effect. This cannot be disabled.",
		Bad: `func item(name string) string {
	return name //urlencvet:ignore wrong-escape
}`,
		Good: `func item(name string) string {
	return "/items/" + url.QueryEscape(name) //urlencvet:ignore wrong-escape the shop wants a plus
}`,
		Fix: "None.",
	},
	{
		ID: TooLarge, Default: true,
		Summary: "A function has to do with URLs, but is too large to be checked.",
		Why:     "It has " + pastABound + ". Move the code that builds URLs into a function of its own.",
		Fix:     "None.",
	},
}

// Notify reports the directives that cannot be followed or are of no use, and the declarations that are too large to be checked.
func (r *Reporter) Notify() {
	for _, problem := range r.directives.Problems {
		r.notify(outcome.Finding{Diagnostic: notice(problem.Comment.Pos(), token.NoPos, BadDirective, problem.Err.Error())})
	}
	for _, n := range r.options.Code.TooLarge {
		r.notifyTooLarge(n)
	}
	if r.options.Enabled[UnusedIgnore] {
		r.reportUnused()
	}
}

// Skipped returns where the functions are that are too large, and for which that is no finding.
func (r *Reporter) Skipped() (positions []token.Pos) {
	for _, n := range r.options.Code.Skipped {
		if r.options.Enabled[TooLarge] && r.isReportable(n.Pos()) {
			positions = append(positions, n.Pos())
		}
	}
	return positions
}

func (r *Reporter) notifyTooLarge(n ast.Node) {
	if decl, ok := n.(*ast.FuncDecl); ok {
		n = decl.Name
	}
	if !r.options.Enabled[TooLarge] || r.directives.Silence(TooLarge, directive.At(n.Pos())) {
		return
	}
	message := "this is not checked, since it has " + pastABound + "; split it"
	r.notify(outcome.Finding{Diagnostic: notice(n.Pos(), token.NoPos, TooLarge, message), Silencers: []outcome.Silencer{{Pos: n.Pos()}}})
}

func (r *Reporter) notify(f outcome.Finding) {
	if f.NoFix = "only you know what the code is meant to say"; r.isReportable(f.Pos) {
		r.emit(f)
	}
}

func notice(pos, end token.Pos, category, message string) analysis.Diagnostic {
	return analysis.Diagnostic{Pos: pos, End: end, Category: category, Message: fmt.Sprintf("%s (%s)", message, category)}
}
