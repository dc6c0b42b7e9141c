package rule

import (
	"iter"
	"slices"

	"github.com/urlencvet/urlencvet/analyzer/internal/check/audit"
	"github.com/urlencvet/urlencvet/analyzer/internal/check/excuse"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/interp"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/trip"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/variant"
	"github.com/urlencvet/urlencvet/analyzer/internal/fix/edit"
	"github.com/urlencvet/urlencvet/analyzer/internal/fix/remedy"
)

// A checker is what a rule can look at.
type checker struct {
	index    *trip.Index
	flow     *interp.Result
	edit     *edit.Editor
	mend     *remedy.Advisor
	excuses  excuse.Table
	ranker   func() *audit.Ranker
	explains bool
}

// A suspicion is a trip that a rule is about. Without witnesses, the rule finds it right.
type suspicion struct {
	trip      *trip.Trip
	site      term.Site     // the escaper, decoder or source in question
	from      variant.State // what was known of the text there
	witnesses []trip.Witness
	describe  func(trip.Witness) finding
}

// certain returns the suspicion for a finding that goes by no trip.
func certain(f finding) *suspicion {
	return &suspicion{site: f.site, witnesses: []trip.Witness{{}}, describe: func(trip.Witness) finding { return f }}
}

// A judge returns what a rule makes of a trip, or nil if it is about other trips.
type judge func(*checker, *trip.Trip) *suspicion

// eachTrip returns a check that judges one trip at a time.
func eachTrip(j judge) func(*checker) []*suspicion {
	return func(c *checker) []*suspicion { return judgeEach(c, c.trips(), j) }
}

// judgeEach returns the suspicions that have a witness.
func judgeEach(c *checker, trips []*trip.Trip, j judge) (found []*suspicion) {
	for _, t := range trips {
		if s := j(c, t); s != nil && len(s.witnesses) > 0 {
			s.trip = t
			found = append(found, s)
		}
	}
	return found
}

// trips returns the trips to judge. An excuse holds for each side trip, so those are worked out only to be explained.
func (c *checker) trips() []*trip.Trip {
	if c.explains {
		return slices.Concat(c.index.Trips, c.index.SideTrips())
	}
	return c.index.Trips
}

// tripsAndShown adds the side trips for which none may hold.
func (c *checker) tripsAndShown() []*trip.Trip {
	if c.explains {
		return c.trips()
	}
	return slices.Concat(c.index.Trips, c.index.SideTripsOf(func(u term.Use) bool { return u.Kind == term.Show && u.Text.Has(term.HasLayers) }))
}

func (c *checker) caseOf(rule string, t *trip.Trip, s *suspicion, w trip.Witness) *excuse.Case {
	return &excuse.Case{Trip: t, Rule: rule, Site: s.site, From: s.from, Witness: w, Index: c.index}
}

// unexcused yields the witnesses for which no excuse holds.
func (c *checker) unexcused(rule string, t *trip.Trip, s *suspicion) iter.Seq[trip.Witness] {
	return func(yield func(trip.Witness) bool) {
		if s == nil {
			return
		}
		for _, w := range s.witnesses {
			if c.excuses.ForFlow(c.caseOf(rule, t, s, w)) == nil && !yield(w) {
				return
			}
		}
	}
}

func (c *checker) firstUnexcused(rule string, t *trip.Trip, s *suspicion) (trip.Witness, bool) {
	for w := range c.unexcused(rule, t, s) {
		return w, true
	}
	return trip.Witness{}, false
}

// isFaulty returns a test of whether a trip has such a witness.
func (c *checker) isFaulty(rule string, j judge) func(*trip.Trip) bool {
	return func(t *trip.Trip) bool {
		_, found := c.firstUnexcused(rule, t, j(c, t))
		return found
	}
}
