package rule

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/token"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/urlencvet/urlencvet/analyzer/internal/check/directive"
	"github.com/urlencvet/urlencvet/internal/outcome"
)

// reportUnused reports the rules in each ignore directive that silence nothing, and can serve no code that was not seen.
func (r *Reporter) reportUnused() {
	for _, i := range r.directives.Ignores {
		if i.IsNolint {
			continue
		}
		unused := slices.DeleteFunc(slices.Clone(i.Rules), func(rule string) bool { return r.mayBeOfUse(i, rule) })
		if len(unused) == 0 || r.directives.Silence(UnusedIgnore, directive.At(i.Pos)) || !r.isReportable(i.Pos) {
			continue
		}
		message := fmt.Sprintf("the ignore of %s silences nothing", strings.Join(unused, ","))
		if meant := r.meantRule(i); meant != "" {
			message += "; the finding here is " + meant
		}
		r.emit(outcome.Finding{Diagnostic: notice(i.Pos, i.End, UnusedIgnore, message), Remedy: r.removal(i, unused)})
	}
}

func (r *Reporter) mayBeOfUse(i *directive.Ignore, rule string) bool {
	switch {
	case slices.Contains(i.Silenced, rule), !r.options.Enabled[rule], rule == UnusedIgnore:
		return true
	case r.flow.Incomplete, slices.ContainsFunc(r.options.Code.TooLarge, func(n ast.Node) bool { return n.Pos() <= i.To && i.From <= n.End() }):
		return true
	case r.variesByBuild(i), r.coversConstantUsedUnseen(i):
		return true
	}
	return i.Reach == directive.Flows && r.meantRule(i) == "" && r.servesCallers(i, rule)
}

// meantRule returns the rule of a finding that stands in the code of a directive which silences none.
func (r *Reporter) meantRule(i *directive.Ignore) string {
	first, _ := slices.BinarySearchFunc(r.reports, i.From, func(f *fault, pos token.Pos) int { return cmp.Compare(f.at, pos) })
	for _, f := range r.reports[first:] {
		if len(i.Silenced) > 0 || !i.Covers(f.at) {
			break
		}
		if !i.Names(f.Rule) {
			return f.Rule
		}
	}
	return ""
}

// removal returns the fix that takes some rules out of a directive, or the directive out of the file if it has no other.
func (r *Reporter) removal(i *directive.Ignore, unused []string) outcome.Remedy {
	switch {
	case !r.isEditable(r.edit.FileAt(i.Pos)):
		return outcome.Remedy{NoFix: notEditable}
	case r.options.Siblings.ForFixes(r.pass).AreUnknown():
		return outcome.Remedy{NoFix: "a file under another build constraint may need it"}
	}
	left := slices.DeleteFunc(slices.Clone(i.Rules), func(rule string) bool { return slices.Contains(unused, rule) })
	if len(left) == 0 {
		return fixWith("Remove the directive", r.edit.RemoveRemark(i.Pos, i.End, i.IsLast))
	}
	from, to := i.RulesAt()
	return fixWith("Remove the rule from the directive", analysis.TextEdit{Pos: from, End: to, NewText: []byte(strings.Join(left, ","))})
}

func fixWith(message string, edit analysis.TextEdit) outcome.Remedy {
	return outcome.Remedy{Fix: &analysis.SuggestedFix{Message: message, TextEdits: []analysis.TextEdit{edit}}}
}
