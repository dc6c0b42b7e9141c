package rule

import (
	"fmt"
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

	// The message is "what reaches other: proof; advice".
	what          subject
	proof, advice string
	relation      string // of what to other, if not "reaches"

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

// advise returns how to get a value through t. That is by the escaper for a place, unless net/url has a better way.
func (c *checker) advise(t *trip.Trip, pos token.Pos, dest place.Place, value string) string {
	if t.Place.Part() == place.Userinfo && dest != "" {
		return fmt.Sprintf("url.UserPassword sends %q", place.Userinfo.Encode(value))
	}
	return c.sends(pos, dest, value)
}

// sends returns the advice to put the escaper for a place at pos, with what that makes of a value.
func (c *checker) sends(pos token.Pos, dest place.Place, value string) string {
	if dest == "" {
		return "pass the text as it is"
	}
	escaper := c.edit.EscaperFor(pos, dest)
	return fmt.Sprintf("%s sends %q", escaper.Name, escaper.Place.Encode(value))
}
