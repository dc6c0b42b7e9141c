package rule

import (
	"fmt"
	"go/token"

	"github.com/urlencvet/urlencvet/analyzer/internal/fix"
	"github.com/urlencvet/urlencvet/analyzer/internal/place"
	"github.com/urlencvet/urlencvet/analyzer/internal/term"
)

// A finding is one fault on one trip. Several may blame the same code.
type finding struct {
	site  term.Site // what should change
	other term.Site // the other end of the flow

	// The message is "what reaches other: proof; advice".
	what, proof, advice string
	relation            string // of what to other, if not "reaches"

	doubt int // see [outcome.Finding]

	at    token.Pos // where to report, if not at site
	cause token.Pos // other code that is blamed only once, if any

	// fix is asked only of a finding that is reported. It may put its advice in terms of the change.
	fix func(advice *string) *fix.Change
}

// noFix is the fix of a finding that has none, for a reason.
func noFix(reason string) func(*string) *fix.Change {
	return func(*string) *fix.Change { return fix.Refuse(reason) }
}

// sends returns the advice to put the escaper for a place at pos, with what that makes of a value.
func (c *checker) sends(pos token.Pos, dest place.Place, value string) string {
	if dest == "" {
		return "pass the text as it is"
	}
	escaper := c.edit.EscaperFor(pos, dest)
	return fmt.Sprintf("%s sends %q", escaper.Name, escaper.Place.Encode(value))
}
