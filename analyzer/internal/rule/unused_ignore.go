package rule

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/urlencvet/urlencvet/analyzer/internal/directive"
	"github.com/urlencvet/urlencvet/analyzer/internal/excuse"
	"github.com/urlencvet/urlencvet/analyzer/internal/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/variant"
	"github.com/urlencvet/urlencvet/internal/outcome"
)

// reportUnused reports the rules in each ignore directive that silence nothing, and can serve no code that was not seen.
func (r *Reporter) reportUnused() {
	for _, i := range r.directives.Ignores {
		if i.IsNolint {
			continue
		}
		unused := slices.DeleteFunc(slices.Clone(i.Rules), func(rule string) bool { return r.mayBeOfUse(i, rule) })
		if len(unused) == 0 || r.silences(UnusedIgnore, i.Pos) || !r.isReportable(i.Pos) {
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
	case r.variesByBuild(i):
		return true
	}
	return i.Reach == directive.Flows && r.meantRule(i) == "" && r.servesCallers(i, rule)
}

// meantRule returns the rule of a finding that stands in the code of a directive which silences none.
func (r *Reporter) meantRule(i *directive.Ignore) string {
	for _, f := range r.reports {
		if len(i.Silenced) == 0 && i.Covers(f.at) && !slices.Contains(i.Rules, f.Rule) {
			return f.Rule
		}
	}
	return ""
}

// variesByBuild reports whether files that build constraints leave out have a part in the text that passes a directive.
func (r *Reporter) variesByBuild(i *directive.Ignore) bool {
	if len(r.pass.IgnoredFiles) == 0 {
		return false
	}
	declarations, objects := r.options.Code.Connected(i.From, i.To)
	isMentioned := func(obj types.Object) bool { return r.options.Siblings.Excluded().Mentions(obj.Name()) }
	varies := func(n ast.Node) bool { return r.edit.VariesByBuild(n.Pos()) }
	return slices.ContainsFunc(objects, isMentioned) || slices.ContainsFunc(declarations, varies)
}

// servesCallers reports whether another package, or a test that is not checked, can have a finding whose text passes a directive.
func (r *Reporter) servesCallers(i *directive.Ignore, rule string) bool {
	if slices.Contains([]string{staleRawPath.ID, ignoredUnescapeError.ID, TooLarge}, rule) { // these go by no flow
		return false
	}
	isCalledUnseen := func(obj types.Object) bool {
		return obj.Exported() && r.pass.Pkg.Name() != "main" || r.options.Siblings.Tests().Mentions(obj.Name())
	}
	isCovered := func(pos token.Pos) bool { return i.Covers(pos) || i.Covers(r.edit.Expression(pos).Pos()) }
	for use := range r.flow.HandedOn(isCalledUnseen) {
		if passes(use, isCovered) && (!slices.Contains(aboutOnePlace, rule) || isOpen(use)) {
			return true
		}
	}
	return false
}

// aboutOnePlace are the rules that no caller can break in a text whose values are all escaped, and all have their place.
var aboutOnePlace = []string{excuse.WrongEscape, excuse.MissingEscape, excuse.MalformedURL, excuse.UnescapedInput}

func isOpen(use term.Use) bool {
	hasPlaces := use.Kind == term.Sink && use.State == term.Raw || use.Text.Has(term.HasSyntax)
	return !hasPlaces || len(bareRoots(use.Text)) > 0
}

// bareRoots returns the values in a text that pass no escaper, but for a base before a route.
func bareRoots(text *term.Term) (roots []*term.Term) {
	for _, v := range variant.Expand(term.Unbound(text)) {
		v.Around(func(i int, before, after string) {
			p, isBase := v.Pieces[i], before == "" && strings.HasPrefix(after, "/")
			isTame := p.IsLiteral() || p.Root.State == term.Made && p.Root.Site == nil
			if !isTame && !isBase && !slices.ContainsFunc(p.Steps, variant.Step.IsEscaper) {
				roots = append(roots, p.Root)
			}
		})
	}
	return roots
}

// passes reports whether a use, or any site in its text, is at a position that matches.
func passes(use term.Use, matches func(token.Pos) bool) bool {
	isAt := func(site term.Site) bool {
		return site.Pos.IsValid() && matches(site.Pos) || site.Via.IsValid() && matches(site.Via)
	}
	return isAt(use.Site) || use.Text.Contains(func(t *term.Term) bool {
		inBody := t.Body != nil && slices.ContainsFunc(t.Body.HandedOn(), func(u term.Use) bool { return passes(u, matches) })
		return inBody || t.Site != nil && isAt(*t.Site)
	})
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
