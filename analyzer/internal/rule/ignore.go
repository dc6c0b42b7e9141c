package rule

import (
	"cmp"
	"go/token"
	"go/types"
	"slices"

	"github.com/urlencvet/urlencvet/analyzer/internal/directive"
	"github.com/urlencvet/urlencvet/analyzer/internal/term"
	"github.com/urlencvet/urlencvet/internal/outcome"
)

// positions returns those at which a directive may cover the sites.
func (r *Reporter) positions(sites ...term.Site) (positions []token.Pos) {
	if len(r.directives.Ignores) == 0 {
		return nil
	}
	for _, site := range sites {
		for _, pos := range []token.Pos{site.Pos, site.Via} {
			if pos.IsValid() {
				positions = append(positions, pos, r.edit.Expression(pos).Pos())
			}
		}
	}
	return positions
}

func (r *Reporter) ignores(rule string, sites ...term.Site) bool {
	return r.directives.Covering(rule, directive.Flows, r.positions(sites...)) != nil
}

// sites returns all those of a fault.
func (f fault) sites() []term.Site { return append(f.AllSites(), f.stands) }

// Quiet returns the rules that are reported or ignored at a site, for the packages that import this one.
func (r *Reporter) Quiet(site term.Site) (rules string) {
	if len(r.blamed) == 0 && len(r.directives.Ignores) == 0 {
		return ""
	}
	for _, rule := range All {
		if r.blamed[site.Pos] == rule.ID || r.blamed[site.Via] == rule.ID || r.ignores(rule.ID, site) {
			rules += rule.ID + " "
		}
	}
	return rules
}

// silencers returns where directives would ignore all that a finding stands for.
func (r *Reporter) silencers(finding fault) (silencers []outcome.Silencer) {
	for _, f := range r.faultsAt[finding.at] {
		s := outcome.Silencer{Pos: r.ownPosition(f), Verb: "ignore"}
		if s.Pos == finding.at && r.isOnSharedLine(f) {
			s.Verb = "ignore-here"
		}
		switch {
		case f.Rule != finding.Rule, slices.Contains(silencers, s):
		case s.Pos == finding.at: // it covers the others too
			return []outcome.Silencer{s}
		default:
			silencers = append(silencers, s)
		}
	}
	return silencers
}

// ownPosition returns code that only this fault passes: where it stands, or the outermost call if that is in a helper which others may call.
func (r *Reporter) ownPosition(f fault) token.Pos {
	isCalled := func(site term.Site) bool { return site.Via.IsValid() }
	if f.Trip == nil || !slices.ContainsFunc(f.sites(), isCalled) || r.isWhollyIn(f, f.at) {
		return f.at
	}
	candidates := []token.Pos{f.at}
	for _, site := range f.sites() {
		candidates = append(candidates, site.Via, site.Pos)
	}
	if i := slices.IndexFunc(candidates, func(pos token.Pos) bool { return r.edit.InOneDeclaration(pos, f.Use.Func) }); i >= 0 {
		return candidates[i]
	}
	return cmp.Or(f.code().Via, f.at)
}

// isWhollyIn reports whether the declaration around pos has the fault whoever calls it: the source, the steps and the place are all there.
func (r *Reporter) isWhollyIn(f fault, pos token.Pos) bool {
	isInside := func(site term.Site) bool {
		return r.edit.InOneDeclaration(pos, site.Pos) || r.edit.InOneDeclaration(pos, site.Via)
	}
	isOutside := func(site term.Site) bool { return !isInside(site) }
	return !slices.ContainsFunc(f.Sites(), isOutside) && (isInside(f.Use.Site) || r.edit.HasRoute(pos))
}

// isOnSharedLine reports whether other text that callers give passes the line of a fault, as route does in
//
//	http.Get(base + route + "?key=" + url.PathEscape(key))
func (r *Reporter) isOnSharedLine(f fault) bool {
	if f.Trip == nil {
		return false
	}
	lines := r.pass.Fset.File(f.at)
	isOnLine := func(pos token.Pos) bool { return r.pass.Fset.File(pos) == lines && lines.Line(pos) == lines.Line(f.at) }
	isOther := func(root *term.Term) bool { return root.Form == term.Unknown && root.Str != f.Root.Str }
	decl := r.options.Code.SyntaxAround(f.at)
	isAround := func(obj types.Object) bool { return decl.Pos() <= obj.Pos() && obj.Pos() < decl.End() }
	for use := range r.flow.HandedOn(isAround) {
		if use.Kind == term.Sink && passes(use, isOnLine) && slices.ContainsFunc(bareRoots(use.Text), isOther) {
			return true
		}
	}
	return false
}
