package term

import (
	"go/token"
	"slices"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/source/symbol"
	"github.com/urlencvet/urlencvet/internal/outcome"
)

// A Site is a call, field access or operator that a finding can name.
type Site struct {
	Symbol symbol.Symbol
	In     string    // the function of another package that holds it
	Quiet  string    // rules that its own package reported or ignored there
	Trail  string    // its anchor there, and those of the calls that lead to it from the packages in between
	Pos    token.Pos // itself, or with In the call that leads to it
	Via    token.Pos // the call of the helper that holds it
}

// Itself returns the site whichever way it was reached.
func (s Site) Itself() Site {
	s.Via, s.Trail = token.NoPos, ""
	return s
}

func (s Site) calledAt(pos token.Pos, wraps bool) Site {
	if !s.Pos.IsValid() {
		s.Pos = pos
	} else if wraps || !s.Via.IsValid() {
		s.Via = pos
	}
	return s
}

// InTest reports whether pos is in a test file.
func InTest(fset *token.FileSet, pos token.Pos) bool {
	file := fset.File(pos)
	return file != nil && strings.HasSuffix(file.Name(), "_test.go")
}

// String names the site for a message.
func (s Site) String() string { return s.Of("") }

// Of is String for a call with an argument, if that has a name.
func (s Site) Of(argument string) string {
	text := s.Symbol.String()
	if argument != "" {
		text += "(" + argument + ")"
	}
	if s.IsImported() {
		text += " (in " + s.In + ")"
	}
	return text
}

// Anchors returns those of its trail, the innermost first.
func (s Site) Anchors() (anchors []outcome.Anchor) {
	for anchor := range strings.FieldsSeq(s.Trail) {
		anchors = append(anchors, outcome.Anchor(anchor))
	}
	return anchors
}

// IsImported reports whether the site is in another package.
func (s Site) IsImported() bool { return s.In != "" }

// IsInHelper reports whether the site was reached through a call, of this package's function or another's.
func (s Site) IsInHelper() bool { return s.IsImported() || s.Via.IsValid() }

// IsQuiet reports whether the site's own package has reported or ignored a rule there.
func (s Site) IsQuiet(rule string) bool { return slices.Contains(strings.Fields(s.Quiet), rule) }
