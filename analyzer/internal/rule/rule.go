// Package rule holds the rules, one a file, and turns what they find into diagnostics.
package rule

import (
	"fmt"
	"go/token"
	"slices"
	"sync"

	"golang.org/x/tools/go/analysis"

	"github.com/urlencvet/urlencvet/analyzer/internal/fix"
	"github.com/urlencvet/urlencvet/analyzer/internal/flow"
	"github.com/urlencvet/urlencvet/analyzer/internal/remedy"
	"github.com/urlencvet/urlencvet/analyzer/internal/sibling"
	"github.com/urlencvet/urlencvet/analyzer/internal/text"
	"github.com/urlencvet/urlencvet/analyzer/internal/trip"
)

// Doc describes a rule to its users.
type Doc struct {
	ID      string
	Default bool   // on unless disabled
	Summary string // what it finds, in one line
	Why     string // why that is a bug
	Bad     string // Go declarations that it reports
	Good    string // what to write instead
	Fix     string // what -fix does about it
}

// A Rule is one kind of finding.
type Rule struct {
	Doc
	check func(*checker) []finding
}

// All lists the rules. Where two blame the same code, the earlier one is reported.
var All = []*Rule{
	escapedStructure,
	doubleEscape,
	wrongEscape,
	doubleUnescape,
	wrongUnescape,
	missingEscape,
	escapeInFormat,
	malformedURL,
	UnescapedInput,
	staleRawPath,
	ignoredUnescapeError,
}

// A checker is what a rule can look at.
type checker struct {
	*trip.Atlas
	flow *flow.Result
	edit *fix.Editor
	mend *remedy.Advisor
	fset *token.FileSet

	undoesTwoLayers func() bool // whether the package decodes any text twice
}

func newChecker(pass *analysis.Pass, result *flow.Result, siblings sibling.Files) checker {
	atlas, edit := trip.NewAtlas(result.Uses, result.Asides, result.Others, pass.Fset), fix.NewEditor(pass, siblings)
	return checker{
		Atlas: atlas, flow: result, edit: edit, mend: remedy.New(atlas, edit, pass.Fset, result.Incomplete), fset: pass.Fset,
		undoesTwoLayers: sync.OnceValue(func() bool { return slices.ContainsFunc(atlas.Trips, decodesTwice) }),
	}
}

// A finding is one fault on one trip. Several may blame the same code.
type finding struct {
	site  text.Site // what should change
	other text.Site // the other end of the flow
	trip  *trip.Trip

	// The message is "what reaches other: proof; advice".
	what, proof, advice string
	relation            string // of what to other, if not "reaches"

	at    token.Pos // where to report, if not at site
	cause token.Pos // other code that is blamed only once, if any

	// fix is asked only of a finding that is reported. It may put its advice in terms of the change.
	fix func(advice *string) *fix.Change
}

// eachTrip returns a check that judges one trip at a time.
func eachTrip(judge func(*checker, *trip.Trip) (finding, bool)) func(*checker) []finding {
	return func(c *checker) []finding { return judgeEach(c, c.Trips, judge) }
}

func judgeEach(c *checker, trips []*trip.Trip, judge func(*checker, *trip.Trip) (finding, bool)) (findings []finding) {
	for _, t := range trips {
		if f, found := judge(c, t); found {
			f.trip = t
			findings = append(findings, f)
		}
	}
	return findings
}

// noFix is the fix of a finding that has none, for a reason.
func noFix(reason string) func(*string) *fix.Change {
	return func(*string) *fix.Change { return fix.Refuse(reason) }
}

// sends returns the advice to put the escaper for a place at pos, with what that makes of a value.
func (c *checker) sends(pos token.Pos, place text.Place, value string) string {
	if place == "" {
		return "pass the text as it is"
	}
	escaper := c.edit.EscaperFor(pos, place)
	return fmt.Sprintf("%s sends %q", escaper.Name, escaper.Place.Encode(value))
}
