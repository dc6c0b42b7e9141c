package rule

import (
	"go/token"
	"go/types"
	"slices"

	"github.com/urlencvet/urlencvet/analyzer/internal/term"
	"github.com/urlencvet/urlencvet/internal/outcome"
)

// silencers returns where directives would ignore all that a finding stands for. One in a generated file would not last.
func (r *Reporter) silencers(finding fault) (silencers []outcome.Silencer) {
	for _, f := range r.faultsAt[finding.at] {
		pos := r.ownPosition(f)
		isKnown := slices.ContainsFunc(silencers, func(s outcome.Silencer) bool { return s.Pos == pos })
		if f.Rule != finding.Rule || isKnown || isGenerated(r.edit.FileAt(pos)) {
			continue
		}
		s := outcome.Silencer{Pos: pos, IsShared: r.isOnSharedLine(f, pos)}
		if pos == finding.at { // it covers the others too
			return []outcome.Silencer{s}
		}
		silencers = append(silencers, s)
	}
	return silencers
}

// ownPosition returns code that only this fault passes. That is where it stands, unless that is a helper, field or
// constant which is wrong only by how it is used.
func (r *Reporter) ownPosition(f fault) token.Pos {
	if f.Trip == nil || r.isWhollyIn(f, f.at) {
		return f.at
	}
	candidates := []token.Pos{f.at}
	for _, site := range f.sites() {
		candidates = append(candidates, site.Via, site.Pos)
	}
	if i := slices.IndexFunc(candidates, func(pos token.Pos) bool { return r.edit.InOneFunction(pos, f.Use.Func) }); i >= 0 {
		return candidates[i]
	}
	// No step is in the function that brings the text. A call on the way will do, unless others pass it.
	if via := f.code().Via; via.IsValid() && !r.isOnSharedLine(f, via) {
		return via
	}
	return f.at
}

// isWhollyIn reports whether the function around pos has the fault whoever calls it: the source, the steps and the place are all there.
func (r *Reporter) isWhollyIn(f fault, pos token.Pos) bool {
	isInside := func(site term.Site) bool {
		return r.edit.InOneFunction(pos, site.Pos) || r.edit.InOneFunction(pos, site.Via)
	}
	isOutside := func(site term.Site) bool { return !isInside(site) }
	return !slices.ContainsFunc(f.Sites(), isOutside) && (isInside(f.Use.Site) || r.edit.HasRoute(pos))
}

// isOnSharedLine reports whether other text that callers give passes the line of pos, as route does in
//
//	http.Get(base + route + "?key=" + url.PathEscape(key))
func (r *Reporter) isOnSharedLine(f fault, pos token.Pos) bool {
	if f.Trip == nil {
		return false
	}
	decl := r.options.Code.SyntaxAround(pos)
	isAround := func(obj types.Object) bool { return decl.Pos() <= obj.Pos() && obj.Pos() < decl.End() }
	isOnLine := func(other token.Pos) bool { return r.isOneLine(pos, other) }
	isOther := func(root *term.Term) bool { return root.Form == term.Unknown && root.Str != f.Root.Str }
	for use := range r.flow.HandedOn(isAround) {
		if isBrought(use, f.Use) && passes(use, isOnLine) && slices.ContainsFunc(bareRoots(use.Text), isOther) {
			return true
		}
	}
	return false
}

func (r *Reporter) isOneLine(a, b token.Pos) bool {
	lines := r.pass.Fset.File(a)
	return lines == r.pass.Fset.File(b) && lines.Line(a) == lines.Line(b)
}

// isBrought reports whether callers give text to a use that is like that of a fault: for the same API, or as a URL that is handed on.
func isBrought(use term.Use, faulty *term.Use) bool {
	isSameSink := use.Kind == term.Sink && use.Site.Itself() == faulty.Site.Itself() && use.Place == faulty.Place
	isURL := use.Kind.Exposes() && use.Text.Has(term.HasSyntax)
	return (isSameSink || isURL) && use.Text.Has(term.HasParam)
}
