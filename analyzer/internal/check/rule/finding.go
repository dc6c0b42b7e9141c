package rule

import (
	"go/token"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/trip"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/variant"
	"github.com/urlencvet/urlencvet/analyzer/internal/fix/edit"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
)

// A finding is one fault on one trip. Several may blame the same code.
type finding struct {
	site  term.Site // the escaper, decoder or source in question
	other term.Site // the other end of the flow

	// The message is "what relation other: proof; advice", or without a relation "what (passed to other): proof; advice".
	what          subject
	proof, advice string
	relation      string // of what to other

	quotesNoSource bool // so that it can be shown whole even if it is about a password

	doubt  int    // see [outcome.Finding]
	reason string // for that

	point variant.Operand // where the escaper of a bare value goes

	stands term.Site // the code that should change, if site is a source that is right as it is
	at     token.Pos // where to report, if at neither
	cause  token.Pos // other code that is blamed only once, if any

	// fix is asked only of a finding that is reported. It may put its advice in terms of the change.
	fix func(advice *string) *edit.Change
}

// noFix is the fix of a finding that has none, for a reason.
func noFix(reason string) func(*string) *edit.Change {
	return func(*string) *edit.Change { return edit.Refuse(reason) }
}

// A subject begins a message. It is given the name that the value has where the finding stands, if it has one.
type subject func(value string) string

// plainly returns a subject that names no value.
func plainly(text string) subject { return func(string) string { return text } }

// calling returns a subject such as url.QueryEscape(name), between two texts.
func calling(before string, site term.Site, after string) subject {
	return func(value string) string { return before + site.Of(value) + after }
}

// caller returns the call through which a site was reached, or else the site.
func caller(site term.Site) term.Site {
	if site.Via.IsValid() {
		return term.Site{Pos: site.Via}
	}
	return site
}

// adviseSwap returns what to write in place of the escaper at pos, to get t through.
func (c *checker) adviseSwap(t *trip.Trip, pos token.Pos, dest place.Place) string {
	switch {
	case dest == "":
		return "pass the text unescaped"
	case t.Place.Part() == place.Userinfo:
		return useUserPassword
	}
	return "use " + c.edit.EscaperFor(pos, dest).Name
}

// adviseWrap returns how to escape a value that has no escaper.
func adviseWrap(t *trip.Trip, escaper edit.Escaper) string {
	if t.Place.Part() == place.Userinfo {
		return useUserPassword
	}
	return "wrap it in " + escaper.Name
}

const useUserPassword = "build the URL with url.UserPassword"
