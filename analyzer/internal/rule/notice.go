package rule

import (
	"fmt"
	"go/ast"

	"golang.org/x/tools/go/analysis"

	"github.com/urlencvet/urlencvet/analyzer/internal/relevant"
	"github.com/urlencvet/urlencvet/internal/outcome"
)

// The categories of diagnostics that are about the analysis, and not about a URL.
const (
	BadDirective = "directive"
	TooLarge     = "too-large"
)

// Notify reports the directives that cannot be followed, and the declarations that are too large to be checked.
func (r *Reporter) Notify(tooLarge []ast.Node) {
	for _, problem := range r.directives.Problems {
		r.notice(problem.Comment, BadDirective, problem.Err.Error())
	}
	for _, n := range tooLarge {
		if decl, ok := n.(*ast.FuncDecl); ok {
			n = decl.Name
		}
		if r.options.Enabled[TooLarge] && !r.directives.Ignores(TooLarge, n.Pos()) {
			r.notice(n, TooLarge, fmt.Sprintf(
				"this calls an escaper or decoder but is not checked, since it has over %d branches or %d syntax nodes; split it",
				relevant.MaxBranches, relevant.MaxNodes))
		}
	}
}

func (r *Reporter) notice(n ast.Node, category, message string) {
	if r.isReportable(n.Pos()) {
		d := analysis.Diagnostic{Pos: n.Pos(), Category: category, Message: fmt.Sprintf("%s (%s)", message, category)}
		r.emit(outcome.Finding{Diagnostic: d, Remedy: outcome.Remedy{NoFix: "only you know what the code is meant to say"}})
	}
}
