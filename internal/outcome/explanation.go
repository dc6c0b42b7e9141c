package outcome

import (
	"fmt"
	"go/token"
)

// A Verdict is what the analyzer made of some text.
type Verdict string

// The verdicts.
const (
	Reported Verdict = "reported"
	Right    Verdict = "right"
	Excused  Verdict = "excused"
	Lost     Verdict = "lost"
)

// Verdicts lists them, in the order in which they are counted.
var Verdicts = []Verdict{Reported, Right, Excused, Lost}

// An Explanation is the verdict on one call of an escaper or decoder, or on one value that goes into a URL.
type Explanation struct {
	Pos     token.Pos
	IsCall  bool
	Verdict Verdict
	Label   string // the rule, the place, the excuse, or the cause of the loss
	Detail  string
	Steps   []Step
}

// A Step is one stage of a value's way.
type Step struct {
	Pos    token.Pos // none if it is in another package, or nowhere in particular
	End    token.Pos // of the expression there, if that is known
	Anchor Anchor    // where it is in another package
	Role   string    // from, through or to
	Text   string
}

func (e Explanation) String() string { return fmt.Sprintf("%s (%s): %s", e.Verdict, e.Label, e.Detail) }

// An Anchor stands in a fact for a position, which would change the fact whenever a line moves.
// Only the result of its own package says where it is.
type Anchor string

// HelperCall is the text of a step that only leads to another.
const HelperCall = "a call of a helper"
