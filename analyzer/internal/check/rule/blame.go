package rule

import (
	"cmp"
	"go/token"
	"slices"

	"github.com/urlencvet/urlencvet/analyzer/internal/check/directive"
	"github.com/urlencvet/urlencvet/analyzer/internal/check/excuse"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/trip"
)

// A fault is a witness that has no excuse in its flow.
type fault struct {
	finding
	*excuse.Case

	source    token.Pos      // the code that its text is wrong from: its site, or the call of the helper that holds that
	isDefault bool           // its rule is on by default
	isOff     bool           // its rule is, or that of the fault which explains it
	isSettled bool           // it is reported, ignored or generated right where it stands, so that nothing else need say it
	operand   int            // which of several values at its position it is about, from 1
	excuse    *excuse.Excuse // for not reporting it here
	leader    *fault         // the one that is reported for it, which may be itself
	group     []*fault       // of a leader: all that its one edit mends
	message   string         // of a leader
}

// faultsOf runs a rule, and decides where each of its faults stands and whether it is to be said there.
// None of that depends on which rules are enabled.
func (r *Reporter) faultsOf(rule *Rule) (faults []*fault) {
	for _, s := range rule.check(&r.checker) {
		if w, ok := r.firstUnexcused(rule.ID, s.trip, s); ok {
			faults = append(faults, &fault{finding: s.describe(w), Case: r.caseOf(rule.ID, s.trip, s, w), isDefault: rule.Default})
		} else if r.explains {
			c := r.caseOf(rule.ID, s.trip, s, s.witnesses[0])
			r.Judgements = append(r.Judgements, Judgement{Case: c, Excuse: r.excuses.ForFlow(c), IsOff: !r.options.Enabled[rule.ID]})
		}
	}
	slices.SortStableFunc(faults, func(a, b *fault) int { return cmp.Or(a.doubt-b.doubt, b.strength()-a.strength()) })
	for _, f := range faults {
		f.Blame.Site, f.Blame.Other = f.site, f.other
	}
	culprit := r.culprits(faults)
	for _, f := range faults {
		code := culprit(f.code())
		f.source = culprit(f.site)
		if r.isMisuseOfGenerated(f, code) {
			f.source, code = f.code().Via, f.code().Via
		}
		f.at, f.cause = cmp.Or(f.at, code), cmp.Or(f.cause, code)
		if f.point.Site.Pos == f.at {
			f.operand = f.point.Index + 1
		}
		f.Blame.IsGenerated, f.Blame.IsIgnored = !r.isReportable(f.at), r.directives.Silence(f.Rule, r.trace(f))
		f.excuse = r.excuses.ForBlame(f.Case)
		isIgnoredHere := r.directives.Covering(f.Rule, directive.At(r.positions(term.Site{Pos: f.at})...)) != nil
		f.isSettled = f.excuse == nil || isIgnoredHere || f.Blame.IsGenerated && !f.Blame.IsIgnored && f.isDefault && r.binds(f)
	}
	return faults
}

// code returns what should change.
func (f *fault) code() term.Site {
	if f.stands.Pos.IsValid() {
		return f.stands
	}
	return f.site
}

// binds reports whether a fault has a say in what is wrong at its site, which that of a test has not.
func (r *Reporter) binds(f *fault) bool { return f.Trip == nil || r.index.Binds(f.Trip, f.site) }

func (f *fault) isBare() bool {
	return f.Rule == excuse.MissingEscape || f.Rule == excuse.UnescapedInput
}

// isMisuseOfGenerated reports whether a helper in a generated file is at fault only by how a person's code calls it.
func (r *Reporter) isMisuseOfGenerated(f *fault, pos token.Pos) bool {
	via := f.code().Via
	return via.IsValid() && f.Trip != nil && !r.isReportable(pos) && r.isReportable(via) && !r.isWhollyIn(f, pos)
}

// strength ranks the faults that blame the same code. An API that is known
// to take the text proves the most, and a constant the least.
func (f *fault) strength() int {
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
func (r *Reporter) culprits(faults []*fault) func(term.Site) token.Pos {
	faulty, serves := map[*trip.Trip]bool{}, map[term.Site]bool{}
	for _, f := range faults {
		faulty[f.Trip] = r.directives.Covering(f.Rule, r.trace(f)) == nil // a caller that is ignored needs the helper as it is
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
		_, isJudged := faulty[t]
		if _, seen := wrongVia[via]; faulty[t] || !seen && (isJudged || isNeeded(t)) {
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
		return t.InputState().Coding == term.Escaped
	}
	return len(t.Layers) > 0 && !t.IsLiteral() && t.Root.State != term.Made && t.IsCertain() && t.Place != ""
}

func viaOf(t *trip.Trip, site term.Site) token.Pos {
	for _, s := range append(t.Sites(), t.Operand.Site) {
		if s.Itself() == site.Itself() {
			return s.Via
		}
	}
	return token.NoPos
}
