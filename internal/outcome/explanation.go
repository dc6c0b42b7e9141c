package outcome

import (
	"fmt"
	"go/token"

	"golang.org/x/tools/go/analysis"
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
	Pos  token.Pos // none if it is in another package, or nowhere in particular
	Role string    // from, through or to
	Text string
}

func (e Explanation) String() string { return fmt.Sprintf("%s (%s): %s", e.Verdict, e.Label, e.Detail) }

// explaining stands in a pass's results for the wish to explain. Only this module's own drivers can name it.
var explaining = &analysis.Analyzer{Name: "explaining"}

// AskWhy makes the analyzer explain itself on a pass. That changes no verdict.
func AskWhy(pass *analysis.Pass) { pass.ResultOf = map[*analysis.Analyzer]any{explaining: true} }

// IsAskedWhy reports whether it is to.
func IsAskedWhy(pass *analysis.Pass) bool { return pass.ResultOf[explaining] != nil }
