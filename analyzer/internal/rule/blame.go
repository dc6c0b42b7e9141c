package rule

import (
	"cmp"
	"go/token"
	"slices"

	"github.com/urlencvet/urlencvet/analyzer/internal/excuse"
	"github.com/urlencvet/urlencvet/analyzer/internal/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/trip"
)

// A fault is a witness that has no excuse in its flow.
type fault struct {
	finding
	*excuse.Case
}

// try returns the faults among the suspicions of a rule, and notes the excuses of the others.
func (r *Reporter) try(rule string, suspicions []*suspicion) (faults []fault) {
suspicions:
	for _, s := range suspicions {
		for w := range r.unexcused(rule, s.trip, s) {
			faults = append(faults, fault{s.describe(w), r.caseOf(rule, s.trip, s, w)})
			continue suspicions
		}
		if r.explains {
			c := r.caseOf(rule, s.trip, s, s.witnesses[0])
			r.Judgements = append(r.Judgements, Judgement{Case: c, Excuse: r.excuses.ForFlow(c)})
		}
	}
	return faults
}

// blame keeps one fault for each piece of code that is blamed.
func (r *Reporter) blame(faults []fault) {
	slices.SortStableFunc(faults, func(a, b fault) int { return cmp.Compare(b.strength(), a.strength()) })
	culprit, causes := r.culprits(faults), map[token.Pos]bool{}
	for _, f := range faults {
		key := culprit(f.site)
		f.at = cmp.Or(f.at, key)
		pardon := r.pardon(f)
		if r.explains {
			r.Judgements = append(r.Judgements, Judgement{Case: f.Case, Excuse: pardon, At: f.at})
		}
		isRepeat := r.blamed[f.at] != "" || r.blamed[key] != "" || causes[f.cause]
		if pardon == nil && !isRepeat && f.at.IsValid() {
			r.blamed[f.at], r.blamed[key], causes[f.cause] = f.Rule, f.Rule, f.cause.IsValid()
			r.reports = append(r.reports, f)
		}
	}
}

// pardon returns the excuse for not reporting a fault, if any, and notes what its importers and fixes need to know of that.
func (r *Reporter) pardon(f fault) *excuse.Excuse {
	f.Blame = excuse.Blame{Site: f.site, Other: f.other, IsOff: !r.options.Enabled[f.Rule], IsGenerated: !r.isReportable(f.at)}
	f.Blame.IsIgnored = slices.ContainsFunc(append(f.AllSites(), term.Site{Pos: f.at}), func(s term.Site) bool { return r.ignores(f.Rule, s) })
	pardon := r.excuses.ForBlame(f.Case)
	switch {
	case pardon == nil, f.Blame.IsOff, f.Trip != nil && !r.index.Binds(f.Trip, f.site):
	case f.Blame.IsGenerated && !f.Blame.IsIgnored:
		r.blamed[f.at] = cmp.Or(r.blamed[f.at], f.Rule) // or each importer would report it
	default:
		r.deliberate[f.site.Itself()] = true
	}
	return pardon
}

// strength ranks the faults that blame the same code. An API that is known
// to take the text proves the most, and a constant the least.
func (f fault) strength() int {
	switch {
	case f.Trip == nil || f.IsLiteral():
		return 0
	case f.Use.Kind == term.Decode:
		return 3
	case f.Use.Kind == term.Sink:
		return 2
	}
	return 1
}

// culprits returns a function that gives the code to blame for a site: itself, or the call of the helper that holds it.
func (r *Reporter) culprits(faults []fault) func(term.Site) token.Pos {
	faulty, serves := map[*trip.Trip]bool{}, map[term.Site]bool{}
	for _, f := range faults {
		faulty[f.Trip] = true
	}
	return func(site term.Site) token.Pos {
		if !site.Via.IsValid() {
			return site.Pos
		}
		if _, known := serves[site.Itself()]; !known {
			serves[site.Itself()] = r.servesOthers(site, faulty)
		}
		if serves[site.Itself()] {
			return site.Via
		}
		return site.Pos
	}
}

// servesOthers reports whether the helper that holds a site is right for
// another of its callers, in which case the call should change and not the helper.
func (r *Reporter) servesOthers(site term.Site, faulty map[*trip.Trip]bool) bool {
	wrongVia := map[token.Pos]bool{}
	for _, t := range r.index.Through(site) {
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

// If more callers than this, and most of them, are wrong, their helper is.
const fewCallers = 3

// isNeeded reports whether t is known to depend on how it is escaped or decoded.
func isNeeded(t *trip.Trip) bool {
	if t.IsInput() {
		return t.InputOrigin().State == term.Escaped
	}
	return !t.IsLiteral() && t.Root.State != term.Made && t.IsCertain() && t.Place != ""
}

func viaOf(t *trip.Trip, site term.Site) token.Pos {
	for _, s := range append(t.Sites(), t.Operand.Site) {
		if s.Itself() == site.Itself() {
			return s.Via
		}
	}
	return token.NoPos
}

func (r *Reporter) ignores(rule string, site term.Site) bool {
	return r.directives.HasIgnores() && slices.ContainsFunc([]token.Pos{site.Pos, site.Via}, func(pos token.Pos) bool {
		return pos.IsValid() && (r.directives.Ignores(rule, pos) || r.directives.Ignores(rule, r.edit.Expression(pos).Pos()))
	})
}

// Quiet returns the rules that are reported or ignored at a site, for the packages that import this one.
func (r *Reporter) Quiet(site term.Site) (rules string) {
	for _, rule := range All {
		if r.blamed[site.Pos] == rule.ID || r.blamed[site.Via] == rule.ID || r.ignores(rule.ID, site) {
			rules += rule.ID + " "
		}
	}
	return rules
}
