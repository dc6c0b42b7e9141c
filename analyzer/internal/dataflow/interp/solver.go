package interp

import (
	"go/token"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/model"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/page"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
)

// A solver takes the uses that mention no parameter, and hands the collector those of the single texts in them.
type solver struct {
	collector *collector
	fields    *fields
	pages     page.Library
	names     model.Names

	seen     map[uint64]bool // the hashes of uses
	pending  []term.Use      // those that wait for all stores to be known
	released map[uint64]bool // the function values that were called from out of sight
	depth    int             // of function values being called
}

func newSolver(collector *collector, fields *fields, names model.Names) *solver {
	return &solver{names: names, collector: collector, fields: fields, pages: page.NewLibrary(collector.result.Templates), seen: map[uint64]bool{}, released: map[uint64]bool{}}
}

// conclude takes a use that mentions no parameter, in the function at fn.
func (s *solver) conclude(u term.Use, fn token.Pos) {
	u.Func, u.InTest = fn, term.InTest(s.collector.fset, fn)
	if !s.collector.matters(u) || s.seen[u.Hash()] {
		return
	}
	s.seen[u.Hash()] = true
	switch {
	case u.Text.Size() > maxWalked:
		s.collector.result.Incomplete = true
	case u.Kind == term.Store:
		// What a test stores in the program's own fields must not change the program's findings.
		if !u.InTest || term.InTest(s.collector.fset, declaredAt(u.Key)) {
			s.fields.stores[u.Key] = append(s.fields.stores[u.Key], u.Text)
		}
	case u.Text.Has(term.HasShared):
		s.pending = append(s.pending, u)
	case u.Kind.IsFollowed():
		s.unpack(u)
	default:
		s.collector.addSideUse(u)
		s.collector.noteSites(u)
	}
}

// concludePending reads the fields and variables that uses waited for. A function
// in one may read others, or itself, so the last rounds take them to be unknown.
func (s *solver) concludePending() {
	for round := 1; len(s.pending) > 0 && round <= 2*term.MaxCallDepth; round++ {
		lookup, waiting := s.fields.value, s.pending
		if s.pending = nil; round > term.MaxCallDepth {
			lookup = func(string) *term.Term { return term.Anything }
		}
		for _, u := range waiting {
			s.conclude(u.Of(term.Resolve(u.Text, lookup)), u.Func)
		}
	}
}

// noteStashed records the text in the fields and variables whose readers took them to be unknown.
func (s *solver) noteStashed() {
	for key, value := range s.fields.values {
		if stored := term.NewList(s.fields.stores[key]...); (value.Form == term.Unknown || s.fields.sampled[key]) && stored.Has(term.Notable) {
			s.collector.noteSites(term.Use{Kind: term.Stash, Text: stored})
		}
	}
}

// enter calls the function at fn from out of sight.
func (s *solver) enter(summary *term.Summary, args []*term.Term, name string, fn token.Pos) {
	b := term.Bind(summary, args, token.NoPos)
	b.Uses(func(u term.Use) { s.conclude(u, fn) })
	for i := range summary.Results {
		result := returned(b.Result(i), fn)
		result.Under = name
		s.conclude(s.names.Named(result, name), fn)
	}
	s.concludeEffects(b, fn)
}

func (s *solver) concludeEffects(b term.Binding, fn token.Pos) {
	for _, e := range b.Summary.Effects {
		s.conclude(returned(b.Apply(e.Value), fn), fn)
	}
}

func returned(t *term.Term, fn token.Pos) term.Use {
	return term.Use{Kind: term.Return, Text: t, Note: term.Note{At: fn}}
}
