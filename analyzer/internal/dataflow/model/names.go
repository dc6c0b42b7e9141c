package model

import "github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"

// Names says what the names in a program suggest. That can only keep a finding out, so it is for the excuses to say.
type Names interface {
	// IsLogger reports whether a function or package of that name writes a log.
	IsLogger(name string) bool
	// Named returns a use of text that goes out of sight under a name, which may show it to be no URL.
	Named(use term.Use, name string) term.Use
	// Checks reports whether a function of that name accepts or refuses text, and Parses whether it turns it into something else.
	Checks(name string) bool
	Parses(name string) bool
	HasNoGoodOutcome(name string) bool
}
