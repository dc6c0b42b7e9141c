package rule

import (
	"cmp"
	"go/token"

	"github.com/urlencvet/urlencvet/analyzer/internal/check/excuse"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/trip"
)

// group returns the faults that are reported, each as the leader of all that one edit mends.
// The faults come in the order of their rules, and the strongest of each first.
func (r *Reporter) group(faults []*fault) (leaders []*fault) {
	type editPlace struct {
		pos     token.Pos
		operand int
		rule    string // if only its own faults meet there
	}
	leaderAt := map[editPlace]*fault{}
	causes := causesIn(faults)
	for _, f := range faults {
		if f.excuse != nil || !f.at.IsValid() {
			continue
		}
		// A rule that is off still explains a symptom elsewhere, or to switch it off would add findings.
		if cause := causes.of(f); cause != nil && (cause.at != f.at || r.options.Enabled[cause.Rule]) {
			f.leader, f.excuse, f.isOff = cause.leader, cause.excuse, cause.isOff
			continue
		}
		if f.isOff = !r.options.Enabled[f.Rule]; f.isOff {
			continue
		}
		here, sameCause := editPlace{f.at, f.operand, ""}, editPlace{f.cause, f.operand, f.Rule}
		if f.Rule == excuse.DotSegment { // it is about a whole function
			here = sameCause
		}
		if f.leader = cmp.Or(leaderAt[here], leaderAt[sameCause], f); f.leader == f {
			leaderAt[here], leaderAt[sameCause], leaders = f, f, append(leaders, f)
		}
		f.leader.group = append(f.leader.group, f)
	}
	return leaders
}

// causes are the faults of the default rules, which can each explain those of a later rule.
type causes struct {
	byCode map[token.Pos]*fault
	proven map[*trip.Trip]*fault // of missing-escape
}

func causesIn(faults []*fault) causes {
	c := causes{map[token.Pos]*fault{}, map[*trip.Trip]*fault{}}
	for _, f := range faults {
		if f.Rule == excuse.MissingEscape {
			c.proven[f.Trip] = f
		}
		if f.isDefault && f.isSettled {
			c.byCode[f.source], c.byCode[f.at] = cmp.Or(c.byCode[f.source], f), cmp.Or(c.byCode[f.at], f)
		}
	}
	delete(c.byCode, token.NoPos)
	return c
}

// of returns the fault of an earlier rule that says what is wrong with the text of f, or nil.
func (c causes) of(f *fault) *fault {
	cause := c.byCode[f.source]
	if f.Rule == excuse.DotSegment {
		return nil
	}
	if !f.isBare() {
		if cause != nil && cause.Rule != f.Rule {
			return cause
		}
		return nil
	}
	parser, outer := c.byCode[f.Use.Site.Pos], c.byCode[f.CarriedBy]
	switch {
	case parser != nil && parser.Rule == excuse.DoubleUnescape && f.From.Coding == term.Raw: // url.Parse(r.URL.Path)
		return parser
	case outer != nil && outer.Rule == excuse.EscapedStructure: // url.QueryEscape("season=" + s)
		return outer
	case cause != nil && !cause.isBare():
		return cause
	case f.Rule == excuse.UnescapedInput:
		return c.proven[f.Trip]
	}
	return nil
}
