package explain

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/check/excuse"
	"github.com/urlencvet/urlencvet/analyzer/internal/check/rule"
	"github.com/urlencvet/urlencvet/analyzer/internal/check/story"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/trip"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/variant"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
	"github.com/urlencvet/urlencvet/internal/outcome"
)

// A verdict is an explanation, and how much it tells. A call has one for each trip, and shows the highest.
type verdict struct {
	outcome.Explanation
	rank    rank
	isShown bool // a finding is of this very trip
}

type rank uint8

const (
	_          rank = iota
	unfollowed      // lost, and no trip says where
	lookedAt        // logged or compared, which any text may be besides
	lostOnTrip
	keptOutOfURL // a key, a file name or a signature
	arrived
	listable // by the audit
	excused
	reported
)

func right(dest place.Place, detail string) verdict {
	return verdict{Explanation: outcome.Explanation{Verdict: outcome.Right, Label: dest.Describe(), Detail: detail}, rank: arrived}
}

func excusedBy(x *excuse.Excuse, t *trip.Trip) verdict {
	v := verdict{Explanation: outcome.Explanation{Verdict: outcome.Excused, Label: x.Name, Detail: x.Reason}, rank: excused}
	switch {
	case t.Use.Kind >= term.Show:
		v.rank = lookedAt
	case !t.Use.Kind.IsFollowed():
		v.rank = keptOutOfURL
	}
	return v
}

// judged returns the verdict of the rules on t, among the judgements that match.
func (e *Explainer) judged(t *trip.Trip, matches func(rule.Judgement) bool) (best verdict, ok bool) {
	for _, j := range e.judgements[t] {
		if v := e.ofJudgement(j); matches(j) && v.rank > best.rank {
			best = v
		}
	}
	return e.withSteps(best, t), best.rank != 0
}

func (e *Explainer) ofJudgement(j rule.Judgement) verdict {
	isAudit := j.Rule == excuse.UnescapedInput
	switch {
	case j.Rule == excuse.DotSegment && (j.IsOff || j.Reported == "" && j.Excuse != nil):
		return verdict{}
	case j.Reported != "":
		v := reportedAs(j.Reported)
		v.isShown = j.IsShown
		return v
	case j.Excuse != nil && j.IsOff && isAudit: // what keeps a rule quiet that is off anyway tells nothing
		return verdict{}
	case j.Excuse != nil:
		return excusedBy(j.Excuse, j.Trip)
	case isAudit && j.IsOff:
		v := lost(unknownOrigin, e.describe(j.Trip)+" is not shown to hold a delimiter; urlencvet audit lists it")
		v.rank = listable
		return v
	case j.IsOff && j.Rule == excuse.UndecodedInput:
		return lost(unknownOrigin, "it is not known whether the text is escaped; -enable=undecoded-input lists it")
	case j.IsOff:
		return verdict{Explanation: outcome.Explanation{Verdict: outcome.Excused, Label: "rule-off", Detail: "The rule that reports it is disabled."}, rank: excused}
	}
	return verdict{}
}

// reportedAs returns the verdict for a message, which ends in its rule.
func reportedAs(message string) verdict {
	cut := strings.LastIndex(message, " (")
	return verdict{Explanation: outcome.Explanation{Verdict: outcome.Reported, Label: strings.Trim(message[cut:], " ()"), Detail: message[:cut]}, rank: reported}
}

// landed returns the verdict on a trip that no rule has a witness for.
func (e *Explainer) landed(t *trip.Trip) verdict {
	var v verdict
	isTame := t.IsLiteral() || t.Root.State == term.Made
	switch isBare := len(t.Layers) == 0 && !isTame && t.State().Coding != term.Escaped; {
	case t.Use.Loss == term.Overflow && !t.Place.IsReadable():
		v = e.lostAt(t.Use)
	case !t.Use.Kind.IsFollowed():
		v = excusedBy(excuse.ForUse(t.Use.Kind), t)
	case t.IsInput():
		v = right(t.LastStep().Place, fmt.Sprintf("%s is undone by %s", e.describe(t), e.sinkOf(t.Use)))
	case !t.Place.IsReadable():
		v = e.lostAt(t.Use)
	case isBare:
		v = lost(unknownOrigin, fmt.Sprintf("%s is not judged in %s, where it may be escaped already or be meant as it is", e.describe(t), t.Place.Describe()))
	default:
		v = right(t.Place, fmt.Sprintf("%s reaches %s", e.describe(t), e.sinkOf(t.Use)))
		if slices.ContainsFunc(e.judgements[t], func(j rule.Judgement) bool { return j.Rule == excuse.DotSegment && j.Excuse == nil }) {
			v.Detail += `, unless it is ".." (see the rule dot-segment)`
		}
	}
	return e.withSteps(v, t)
}

// decoded returns the verdict on the input of a decoder that no rule has a witness for.
func (e *Explainer) decoded(t *trip.Trip) verdict {
	origin := t.InputState()
	from := cmp.Or(origin.ReadAs(), origin.Place)
	v := right(cmp.Or(from, t.LastStep().Place), fmt.Sprintf("%s decodes %s", t.LastStep().Site, e.sourceOf(t, origin)))
	if from == "" && t.Root.Form == term.Unknown {
		v = lost(unknownOrigin, fmt.Sprintf("%s decodes %s, and nothing in sight shows how that was escaped", t.LastStep().Site, story.Name(e.Index, t)))
	}
	return e.withSteps(v, t)
}

func (e *Explainer) sourceOf(t *trip.Trip, origin variant.State) string {
	switch {
	case !origin.Site.Symbol.IsZero():
		return "text from " + e.at(origin.Site.String(), origin.Site.Pos)
	case t.Root.Form == term.Unknown:
		return story.Name(e.Index, t) + ", whose prefix shows what it is"
	}
	return story.Name(e.Index, t)
}

func (e *Explainer) withSteps(v verdict, t *trip.Trip) verdict {
	v.Steps = story.Of(e.Index, t)
	return v
}
