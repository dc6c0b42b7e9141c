package term

import (
	"slices"
)

// A Summary is what a function does, in terms of its parameters.
// The receiver is the first of those, and free variables follow the last.
type Summary struct {
	Results   []*Term
	Effects   []Effect
	Uses      []Use
	Checks    []*Term // the tests of text on which its outcome depends
	Passed    []*Term // those that text has passed if it returns at all
	TestsDots bool    // it tests some text for ".."
	Reached   bool    // a call has taken over Uses
}

// An Effect is what a parameter points to when the function returns.
type Effect struct {
	Param int
	Value *Term
}

// Produces reports whether a call gives its caller text that a rule could object to.
func (s *Summary) Produces() bool {
	notable := func(t *Term) bool { return t.Has(Notable | HasHeld) }
	return slices.ContainsFunc(s.Results, notable) || slices.ContainsFunc(s.Effects, func(e Effect) bool { return notable(e.Value) })
}

// Consumes reports whether a call puts an argument in a URL, or decodes it.
func (s *Summary) Consumes() bool {
	return slices.ContainsFunc(s.Uses, func(u Use) bool { return u.Kind == Sink || u.Kind == Decode || u.Text.Has(HasHeld) })
}

// Mentions reports whether the summary says what becomes of a parameter.
func (s *Summary) Mentions(param int) bool {
	has := func(t *Term) bool { return t.params&(1<<(param%32)) != 0 }
	return slices.ContainsFunc(s.Results, has) ||
		slices.ContainsFunc(s.Effects, func(e Effect) bool { return has(e.Value) }) ||
		slices.ContainsFunc(s.Uses, func(u Use) bool { return (u.Kind < Inspect || u.Kind == Seek) && has(u.Text) })
}

// BuildsText reports whether a call may make an argument part of a URL.
func (s *Summary) BuildsText() bool {
	isBuilt := func(t *Term) bool { return t.Has(HasParam) && t.Has(HasSyntax) }
	return s.Consumes() || slices.ContainsFunc(s.Results, isBuilt) || slices.ContainsFunc(s.Uses, func(u Use) bool { return u.Kind.Exposes() && isBuilt(u.Text) })
}

// IsInformative reports whether the summary says more than that nothing is known.
func (s *Summary) IsInformative() bool {
	isKnown := func(t *Term) bool { return t.Form != Unknown }
	return len(s.Effects)+len(s.Passed) > 0 || s.TestsDots || slices.ContainsFunc(s.Results, isKnown) || slices.ContainsFunc(s.Uses, Use.isInformative)
}

// isInformative reports whether the use is more than a caller would assume of a function out of sight.
func (u Use) isInformative() bool {
	isAssumed := u.Kind == Leave || u.Kind == Inspect || u.Kind.IsForFixes()
	return !isAssumed || u.Text.Has(Notable|HasSyntax)
}

// Map returns the summary with f applied to each of its terms.
func (s *Summary) Map(f func(*Term) *Term) *Summary {
	mapped := &Summary{TestsDots: s.TestsDots}
	for _, result := range s.Results {
		mapped.Results = append(mapped.Results, f(result))
	}
	for _, e := range s.Effects {
		mapped.Effects = append(mapped.Effects, Effect{e.Param, f(e.Value)})
	}
	for _, check := range s.Checks {
		mapped.Checks = append(mapped.Checks, f(check))
	}
	for _, check := range s.Passed {
		mapped.Passed = append(mapped.Passed, f(check))
	}
	for _, u := range s.Uses {
		mapped.Uses = append(mapped.Uses, u.Of(f(u.Text)))
	}
	return mapped
}

// traits returns what a function value has, besides the traits of its free variables.
func (s *Summary) traits() Traits {
	if s.Produces() || s.Consumes() {
		return Notable
	}
	return 0
}

// LoseTrackOf records that it is not known what becomes of the parameters in t.
func (s *Summary) LoseTrackOf(t *Term) {
	t.Walk(func(t *Term) bool {
		if t.Form == Param && !slices.ContainsFunc(s.Uses, func(u Use) bool { return u.Kind == Inspect && u.Text.id == t.id }) {
			s.Uses = append(s.Uses, Use{Kind: Inspect, Text: t, Note: Note{Loss: Overflow}})
		}
		return t.Has(HasParam)
	})
}

// HandedOn returns all that a caller gets, one text at a time: the uses, and a Return of each result and effect.
func (s *Summary) HandedOn() (single []Use) {
	uses := slices.Clone(s.Uses)
	for _, result := range s.Results {
		uses = append(uses, Use{Kind: Return, Text: result})
	}
	for _, e := range s.Effects {
		uses = append(uses, Use{Kind: Return, Text: e.Value})
	}
	for _, use := range uses {
		single = append(single, use.single()...)
		use.Text.Walk(func(t *Term) bool {
			switch t.Form {
			case Func:
				single = append(single, t.Body.HandedOn()...)
			case Held:
				single = append(single, Use{Kind: Sink, State: t.State, Place: t.Place, Site: *t.Site, Text: t.Args[0]}.single()...)
			}
			return true
		})
	}
	return single
}

func (u Use) single() (uses []Use) {
	for _, text := range u.Text.Texts() {
		uses = append(uses, u.Of(text))
	}
	return uses
}
