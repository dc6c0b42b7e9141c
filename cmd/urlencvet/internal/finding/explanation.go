package finding

import "github.com/urlencvet/urlencvet/internal/outcome"

// An Explanation is what the analyzer made of some code.
type Explanation struct {
	Location
	Subject       Subject
	Verdict       outcome.Verdict
	Label, Detail string
	Steps         []Step
}

// A Subject is what an explanation is about.
type Subject uint8

// The subjects, the most telling first.
const (
	Call        Subject = iota // of an escaper or decoder
	Value                      // that goes into a URL
	Declaration                // that is not built
)

// A Step is one stage of a value's way. It has no location if it is in another module, or nowhere in particular.
type Step struct {
	Role   string         `json:"role"` // from, through or to
	Text   string         `json:"text"`
	Anchor outcome.Anchor `json:"-"` // stands for the location until all packages are analysed
	*Location
}
