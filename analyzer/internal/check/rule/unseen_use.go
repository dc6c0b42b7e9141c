package rule

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"iter"
	"slices"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/check/directive"
	"github.com/urlencvet/urlencvet/analyzer/internal/check/excuse"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/variant"
)

// unseenUses tell whether a directive may serve code that is not checked here. Each is worked out when it is first needed.
type unseenUses struct {
	passedByCallers func() []passage
	varying         func() func(from, to token.Pos) bool
	unseenConstants func() []token.Pos
}

// variesByBuild reports whether files that build constraints leave out have a part in the text that passes a directive.
func (r *Reporter) variesByBuild(i *directive.Ignore) bool { return r.varying()(i.From, i.To) }

func (r *Reporter) findVarying() func(from, to token.Pos) bool {
	isMentioned := func(obj types.Object) bool { return r.options.Siblings.Excluded().Mentions(obj.Name()) }
	return r.options.Code.ConnectedTo(func(decl ast.Node, objects []types.Object) bool {
		return slices.ContainsFunc(objects, isMentioned) || r.edit.VariesByBuild(decl.Pos()) || r.options.Siblings.UsesConstrained(decl)
	})
}

// coversConstantUsedUnseen reports whether another build, or a test that is not checked, uses a constant that a directive covers.
func (r *Reporter) coversConstantUsedUnseen(i *directive.Ignore) bool {
	return slices.ContainsFunc(r.unseenConstants(), func(pos token.Pos) bool { return r.edit.InOneDeclaration(pos, max(i.From, min(pos, i.To))) })
}

func (r *Reporter) findUnseenConstants() (positions []token.Pos) {
	scope := r.pass.Pkg.Scope()
	for _, name := range scope.Names() {
		if constant, ok := scope.Lookup(name).(*types.Const); ok && r.options.Siblings.Mentions(name) {
			positions = append(positions, constant.Pos())
		}
	}
	return positions
}

// servesCallers reports whether another package, or a test that is not checked, can have a finding whose text passes a directive.
func (r *Reporter) servesCallers(i *directive.Ignore, rule string) bool {
	if slices.Contains([]string{staleRawPath.ID, ignoredUnescapeError.ID, TooLarge}, rule) { // these go by no flow
		return false
	}
	passages := r.passedByCallers()
	first, _ := slices.BinarySearchFunc(passages, i.From, func(p passage, pos token.Pos) int { return cmp.Compare(p.pos, pos) })
	var uses []term.Use
	for _, p := range passages[first:] {
		if !i.Covers(p.pos) {
			break
		}
		uses = append(uses, *p.use)
	}
	// Where a route is built, the directive is about that, and not about the body or credentials that go with it.
	if isRoute := func(u term.Use) bool { return u.Kind == term.Sink && u.Text.Has(term.HasSyntax) }; slices.ContainsFunc(uses, isRoute) {
		uses = slices.DeleteFunc(uses, func(u term.Use) bool { return !isRoute(u) && !u.Text.Has(term.HasEscape) })
	}
	return slices.ContainsFunc(uses, func(u term.Use) bool { return canBreak(u, rule) })
}

// A passage is a position that the text of a use passes.
type passage struct {
	pos token.Pos
	use *term.Use
}

// findPassages returns, in order, those of the uses that other packages, or tests that are not checked, get.
func (r *Reporter) findPassages() (passages []passage) {
	isPrivate := func(obj types.Object) bool {
		isImportable := obj.Exported() && r.pass.Pkg.Name() != "main"
		return !isImportable && !r.options.Siblings.Tests().Mentions(obj.Name())
	}
	for use := range r.flow.HandedOn(slices.DeleteFunc(r.options.Code.Objects(), isPrivate)) {
		for pos := range positionsIn(use) {
			passages = append(passages, passage{pos, &use}, passage{r.edit.Expression(pos).Pos(), &use})
		}
	}
	slices.SortFunc(passages, func(a, b passage) int { return cmp.Compare(a.pos, b.pos) })
	return passages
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

// positionsIn yields those of a use, and of the sites in its text.
func positionsIn(use term.Use) iter.Seq[token.Pos] {
	return func(yield func(token.Pos) bool) {
		stopsAt := func(site term.Site) bool {
			return site.Pos.IsValid() && !yield(site.Pos) || site.Via.IsValid() && !yield(site.Via)
		}
		if !stopsAt(use.Site) {
			use.Text.Contains(func(t *term.Term) bool { return t.Site != nil && stopsAt(*t.Site) })
		}
	}
}
