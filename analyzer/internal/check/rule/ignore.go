package rule

import (
	"go/token"
	"slices"

	"github.com/urlencvet/urlencvet/analyzer/internal/check/directive"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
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

// trace returns the code where a directive can silence a fault.
func (r *Reporter) trace(f *fault) directive.Trace {
	if len(r.directives.Ignores) == 0 {
		return nil
	}
	passed, own := r.positions(f.sites()...), r.positions(term.Site{Pos: f.at})
	if value := r.bareOperand(f); value != nil { // it may be on a line of its own
		passed, own = append(passed, value.Pos()), append(own, value.Pos())
	}
	isBrought := func(pos token.Pos) bool { return f.Trip != nil && !r.edit.InOneDeclaration(pos, f.Use.Func) }
	return directive.Trace{
		directive.Flows:    passed,
		directive.OwnFlows: slices.DeleteFunc(slices.Clone(passed), isBrought),
		directive.Findings: own,
	}
}

// sites returns all those of a fault.
func (f *fault) sites() []term.Site {
	sites := append(f.AllSites(), f.stands)
	if f.isBare() {
		for _, operand := range f.Within {
			sites = append(sites, operand.Site)
		}
	}
	return sites
}

func (r *Reporter) settle(pos token.Pos, rule string) {
	if !slices.Contains(r.settled[pos], rule) {
		r.settled[pos] = append(r.settled[pos], rule)
	}
}

// Quiet returns the rules that are reported or ignored at a site, for the packages that import this one.
func (r *Reporter) Quiet(site term.Site) (rules string) {
	if len(r.settled) == 0 && len(r.directives.Ignores) == 0 {
		return ""
	}
	trace := directive.Trace{directive.Flows: r.positions(site)}
	for _, rule := range All {
		isSettled := slices.Contains(r.settled[site.Pos], rule.ID) || site.Via.IsValid() && slices.Contains(r.settled[site.Via], rule.ID)
		if isSettled || r.directives.Covering(rule.ID, trace) != nil {
			rules += rule.ID + " "
		}
	}
	return rules
}
