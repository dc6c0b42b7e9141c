package rule

import (
	"cmp"
	"go/token"
	"slices"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/text"
	"github.com/urlencvet/urlencvet/analyzer/internal/trip"
)

// collect keeps one finding for each piece of code that is blamed.
func (r *Reporter) collect(rule string, findings []finding) {
	faulty := map[*trip.Trip]bool{}
	for _, f := range findings {
		faulty[f.trip] = true
	}
	// What a test feeds the program is no fault of the program.
	findings = slices.DeleteFunc(findings, func(f finding) bool { return f.trip != nil && !f.trip.Use.Binds(f.site, r.fset) })
	slices.SortStableFunc(findings, func(a, b finding) int { return cmp.Compare(b.strength(), a.strength()) })
	serves, causes := map[text.Site]bool{}, map[token.Pos]bool{}
	for _, f := range findings {
		if _, known := serves[f.site.Origin()]; !known && f.site.Via.IsValid() {
			serves[f.site.Origin()] = r.servesOthers(f.site, faulty)
		}
		key := f.site.Pos
		if f.site.Via.IsValid() && serves[f.site.Origin()] {
			key = f.site.Via
		}
		if f.at = cmp.Or(f.at, key); r.isSilenced(rule, f) {
			r.wanted[f.site.Origin()] = true
		} else if r.blamed[f.at] == "" && r.blamed[key] == "" && !causes[f.cause] && f.at.IsValid() {
			r.blamed[f.at], r.blamed[key], causes[f.cause] = rule, rule, f.cause.IsValid()
			r.reports = append(r.reports, report{f, rule})
		}
	}
}

// strength ranks the findings that blame the same code. An API that is known
// to take the text proves the most, and a constant the least.
func (f finding) strength() int {
	switch t := f.trip; {
	case t == nil || t.IsLiteral():
		return 0
	case t.Use.Kind == text.Decode:
		return 3
	case t.Use.Kind == text.Take:
		return 2
	}
	return 1
}

// If more callers than this, and most of them, are wrong, their helper is.
const fewCallers = 3

// servesOthers reports whether the helper that holds a site is right for
// another of its callers, in which case the call should change and not the helper.
func (r *Reporter) servesOthers(site text.Site, faulty map[*trip.Trip]bool) bool {
	wrongVia := map[token.Pos]bool{}
	for _, t := range r.Through(site) {
		via := viaOf(t, site)
		if _, seen := wrongVia[via]; faulty[t] || !seen && isNeeded(t) {
			wrongVia[via] = faulty[t]
		}
	}
	callers := map[bool]int{}
	for _, wrong := range wrongVia {
		callers[wrong]++
	}
	return !wrongVia[token.NoPos] && callers[false] > 0 && callers[true] <= max(callers[false], fewCallers)
}

// isNeeded reports whether t is known to depend on how it is escaped or decoded.
func isNeeded(t *trip.Trip) bool {
	if t.IsInput() {
		return t.InputOrigin().State == text.Escaped
	}
	return !t.IsLiteral() && t.Root.State != text.Made && t.IsCertain() && t.Place != ""
}

func viaOf(t *trip.Trip, site text.Site) token.Pos {
	for _, s := range append(t.Sites(), t.Operand.Site) {
		if s.Origin() == site.Origin() {
			return s.Via
		}
	}
	return token.NoPos
}

// isSilenced reports whether a directive anywhere along the flow ignores the rule,
// or another package has dealt with it.
func (r *Reporter) isSilenced(rule string, f finding) bool {
	sites := []text.Site{f.site, f.other, {Pos: f.at}}
	if f.trip != nil {
		sites = append(append(sites, f.trip.Sites()...), f.trip.Use.Site, f.trip.Operand.Site)
	}
	return isForeign(f) || slices.ContainsFunc(sites, func(s text.Site) bool {
		return strings.Contains(s.Quiet, " "+rule+" ") || r.ignores(rule, s)
	})
}

// isForeign reports whether the whole fault lies within one call of another package.
func isForeign(f finding) bool {
	return f.trip != nil && !slices.ContainsFunc(append(f.trip.Sites(), f.site, f.trip.Use.Site), func(s text.Site) bool {
		return s.In == "" || s.Pos != f.site.Pos
	})
}

func (r *Reporter) ignores(rule string, site text.Site) bool {
	return r.directives.HasIgnores() && slices.ContainsFunc([]token.Pos{site.Pos, site.Via}, func(pos token.Pos) bool {
		return pos.IsValid() && (r.directives.Ignores(rule, pos) || r.directives.Ignores(rule, r.edit.Expression(pos).Pos()))
	})
}

// Quiet returns the rules that are reported or ignored at a site, for the packages that import this one.
func (r *Reporter) Quiet(site text.Site) (rules string) {
	for _, rule := range All {
		if r.blamed[site.Pos] == rule.ID || r.blamed[site.Via] == rule.ID || r.ignores(rule.ID, site) {
			rules += " " + rule.ID + " "
		}
	}
	return rules
}
