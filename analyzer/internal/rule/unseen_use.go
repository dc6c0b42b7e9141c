package rule

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/directive"
	"github.com/urlencvet/urlencvet/analyzer/internal/excuse"
	"github.com/urlencvet/urlencvet/analyzer/internal/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/variant"
)

// variesByBuild reports whether files that build constraints leave out have a part in the text that passes a directive.
func (r *Reporter) variesByBuild(i *directive.Ignore) bool {
	declarations, objects := r.options.Code.Connected(i.From, i.To)
	isMentioned := func(obj types.Object) bool { return r.options.Siblings.Excluded().Mentions(obj.Name()) }
	varies := func(n ast.Node) bool { return r.edit.VariesByBuild(n.Pos()) || r.options.Siblings.UsesConstrained(n) }
	return slices.ContainsFunc(objects, isMentioned) || slices.ContainsFunc(declarations, varies)
}

// coversConstantUsedUnseen reports whether another build, or a test that is not checked, uses a constant that a directive covers.
func (r *Reporter) coversConstantUsedUnseen(i *directive.Ignore) bool {
	scope := r.pass.Pkg.Scope()
	return slices.ContainsFunc(scope.Names(), func(name string) bool {
		constant, ok := scope.Lookup(name).(*types.Const)
		return ok && r.edit.InOneDeclaration(constant.Pos(), max(i.From, min(constant.Pos(), i.To))) && r.options.Siblings.Mentions(name)
	})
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
	var uses []term.Use
	for use := range r.flow.HandedOn(isCalledUnseen) {
		if passes(use, isCovered) {
			uses = append(uses, use)
		}
	}
	// Where a route is built, the directive is about that, and not about the body or credentials that go with it.
	if isRoute := func(u term.Use) bool { return u.Kind == term.Sink && u.Text.Has(term.HasSyntax) }; slices.ContainsFunc(uses, isRoute) {
		uses = slices.DeleteFunc(uses, func(u term.Use) bool { return !isRoute(u) && !u.Text.Has(term.HasEscape) })
	}
	return slices.ContainsFunc(uses, func(u term.Use) bool { return canBreak(u, rule) })
}

// canBreak reports whether a caller can break a rule with the text of a use.
func canBreak(use term.Use, rule string) bool {
	hasPlaces := use.Kind == term.Sink && use.State == term.Raw || use.Text.Has(term.HasSyntax)
	switch isOpen := !hasPlaces || len(bareRoots(use.Text)) > 0; {
	case !use.Kind.IsFollowed(): // a log, or the name of a file
		return rule == excuse.DoubleEscape || rule == excuse.MissingUnescape
	case isOpen:
		return use.Kind != term.Sink || rule != excuse.WrongUnescape
	case use.Kind == term.Sink: // all its values are escaped, so a caller can only escape them too
		return rule == excuse.DoubleEscape || rule == excuse.EscapedStructure
	}
	return !slices.Contains([]string{excuse.WrongEscape, excuse.MissingEscape, excuse.MalformedURL, excuse.UnescapedInput}, rule)
}

// bareRoots returns the values in a text that pass no escaper, but for a base or host before a route.
func bareRoots(text *term.Term) (roots []*term.Term) {
	for _, v := range variant.Expand(term.Unbound(text)) {
		v.Around(func(i int, before, after string) {
			p, isBase := v.Pieces[i], (before == "" || strings.HasSuffix(before, "//")) && strings.HasPrefix(after, "/")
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
	return isAt(use.Site) || use.Text.Contains(func(t *term.Term) bool { return t.Site != nil && isAt(*t.Site) })
}
