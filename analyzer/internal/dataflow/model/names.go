package model

import "github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"

// Names says what the names in a program suggest. That can only keep a finding out, so it is for the excuses to say.
type Names interface {
	// IsLogger reports whether a function or package of that name writes a log.
	IsLogger(name string) bool
	// Named returns a use of text that goes out of sight under a name, which may show it to be no URL.
	Named(use term.Use, name string) term.Use
	// Checks reports whether a method of that name accepts or refuses its receiver.
	Checks(name string) bool
	// HasNoGoodOutcome reports whether either outcome of a predicate of that name may be the one that accepts a text.
	HasNoGoodOutcome(name string) bool
}
