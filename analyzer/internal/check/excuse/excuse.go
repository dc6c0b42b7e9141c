// Package excuse holds every reason for keeping quiet about a value that has a witness.
//
// The other packages only mark what happened to the value. The rows of the table decide.
package excuse

import (
	"slices"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/trip"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/variant"
)

// The ids of the rules that a row can be limited to.
const (
	EscapedStructure = "escaped-structure"
	DoubleEscape     = "double-escape"
	WrongEscape      = "wrong-escape"
	DoubleUnescape   = "double-unescape"
	WrongUnescape    = "wrong-unescape"
	MissingEscape    = "missing-escape"
	MissingUnescape  = "missing-unescape"
	DroppedRawPath   = "dropped-rawpath"
	EscapeInFormat   = "escape-in-format"
	MalformedURL     = "malformed-url"
	UnescapedInput   = "unescaped-input"
	UndecodedInput   = "undecoded-input"
	DotSegment       = "dot-segment"
)

// An Excuse is one row of the table.
type Excuse struct {
	Name   string
	Reason string   // one plain sentence, for users
	Rules  []string // those that it is for; without any, all
	// Example is Go that is reported without this excuse, and is excused by no other. See package snippet for the notation.
	Example string
	Applies func(*Case) bool

	// IsAboutBlame is set if the flow is faulty, and only this is not the place to say so.
	IsAboutBlame bool
}

// A Case is a witness that a rule has found.
type Case struct {
	*trip.Trip // nil for the few rules that go by none
	Rule       string
	Site       term.Site     // the escaper, decoder or source that the rule is about
	From       variant.State // what was known of the text there
	Witness    trip.Witness
	Index      *trip.Index

	Blame Blame
}

// Blame is where a finding would be reported, once no excuse holds for its flow.
type Blame struct {
	Site, Other term.Site
	IsIgnored   bool // a directive anywhere along the flow names the rule
	IsGenerated bool // and generated files were not asked for
}

// A Table is some excuses, the most telling first.
type Table []*Excuse

// All is the whole table.
var All Table = slices.Concat(notURLs, checks, conventions, decoding, unescaped, constants, blame)

// ForFlow returns the first excuse for a witness, or nil.
func (t Table) ForFlow(c *Case) *Excuse { return t.find(c, false) }

// ForBlame returns the first excuse for not reporting a faulty flow here, or nil.
func (t Table) ForBlame(c *Case) *Excuse { return t.find(c, true) }

func (t Table) find(c *Case, aboutBlame bool) *Excuse {
	for _, e := range t {
		isForRule := e.Rules == nil || slices.Contains(e.Rules, c.Rule)
		if e.IsAboutBlame == aboutBlame && isForRule && e.Applies(c) {
			return e
		}
	}
	return nil
}

// ForUse returns the excuse that holds for whatever is in a use that is not followed.
func ForUse(how term.UseKind) *Excuse {
	switch how {
	case term.Show:
		return shown
	case term.Sign:
		return signed
	case term.Identify:
		return fileOrKey
	}
	return compared
}

// writing are the rules about text on its way into a URL.
var writing = []string{EscapedStructure, DoubleEscape, WrongEscape, MissingEscape, UnescapedInput}

// bare are the two degrees of proof for text that has no escaper.
var bare = []string{MissingEscape, UnescapedInput}
