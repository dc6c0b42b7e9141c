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
}

// try returns the faults among the suspicions of a rule, and notes the excuses of the others.
func (r *Reporter) try(rule string, suspicions []*suspicion) (faults []fault) {
suspicions:
	for _, s := range suspicions {
		for w := range r.unexcused(rule, s.trip, s) {
			f := fault{s.describe(w), r.caseOf(rule, s.trip, s, w)}
			f.Blame.Site, f.Blame.Other = f.site, f.other
			faults = append(faults, f)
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
		source, code := culprit(f.site), culprit(f.code())
		if r.isMisuseOfGenerated(f, code) {
			source, code = f.code().Via, f.code().Via
		}
		f.at = cmp.Or(f.at, code)
		if f.Rule == excuse.MissingEscape {
			r.lacking[f.Trip] = true
		}
		pardon := r.pardon(f)
		if r.explains {
			r.Judgements = append(r.Judgements, Judgement{Case: f.Case, Excuse: pardon, At: f.at})
		}
		if pardon != nil || !f.at.IsValid() {
			continue
		}
		r.faultsAt[f.at] = append(r.faultsAt[f.at], f)
		isSaid := r.isBlamedOtherwise(source, f.Rule) || r.isParserAtFault(f) || f.Rule == excuse.UnescapedInput && r.lacking[f.Trip]
		isRepeat := isSaid || r.reported[f.at] || r.reported[code] || causes[f.cause]
		if r.blamed[source] = cmp.Or(r.blamed[source], f.Rule); !isRepeat {
			r.reported[f.at], r.reported[code], causes[f.cause] = true, true, f.cause.IsValid()
			r.blamed[f.at], r.reports = f.Rule, append(r.reports, f)
		}
	}
}

// isMisuseOfGenerated reports whether a helper in a generated file is at fault only by how a person's code calls it.
func (r *Reporter) isMisuseOfGenerated(f fault, pos token.Pos) bool {
	via := f.code().Via
	return via.IsValid() && f.Trip != nil && !r.isReportable(pos) && r.isReportable(via) && !r.isWhollyIn(f, pos)
}

// isBlamedOtherwise reports whether an earlier rule has said what is wrong with the text of a site.
func (r *Reporter) isBlamedOtherwise(pos token.Pos, rule string) bool {
	return pos.IsValid() && cmp.Or(r.blamed[pos], rule) != rule
}

// isParserAtFault reports whether decoded text only lacks escapes for a parser that is reported for decoding it again.
func (r *Reporter) isParserAtFault(f fault) bool {
	return f.Rule == excuse.MissingEscape && f.From.Coding == term.Raw && r.blamed[f.Use.Site.Pos] == excuse.DoubleUnescape
}

// code returns what should change.
func (f fault) code() term.Site {
	if f.stands.Pos.IsValid() {
		return f.stands
	}
	return f.site
}

// pardon returns the excuse for not reporting a fault, if any, and notes what its importers and fixes need to know of that.
func (r *Reporter) pardon(f fault) *excuse.Excuse {
	f.Blame.IsOff, f.Blame.IsGenerated = !r.options.Enabled[f.Rule], !r.isReportable(f.at)
	f.Blame.IsIgnored = r.directives.Silence(f.Rule, r.trace(f))
	if r.directives.Covering(f.Rule, directive.At(r.positions(term.Site{Pos: f.at})...)) != nil { // or each importer would report it
		r.blamed[f.at] = cmp.Or(r.blamed[f.at], f.Rule)
	}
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
