// Package rule holds the rules, one a file, and turns what they find into diagnostics.
package rule

import (
	"go/token"

	"github.com/urlencvet/urlencvet/analyzer/internal/fix"
	"github.com/urlencvet/urlencvet/analyzer/internal/flow"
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
	fset *token.FileSet
}

// A finding is one fault on one trip. Several may blame the same code.
type finding struct {
	site  text.Site // what should change
	other text.Site // the other end of the flow
	trip  *trip.Trip

	// The message is "what reaches other: proof; advice".
	what, proof, advice string
	relation            string // of what to other, if not "reaches"

	at    token.Pos            // where to report, if not at site
	cause token.Pos            // other code that is blamed only once, if any
	fixes func() []*fix.Change // the best first
}

// eachTrip returns a check that judges one trip at a time.
func eachTrip(judge func(*checker, *trip.Trip) (finding, bool)) func(*checker) []finding {
	return func(c *checker) (findings []finding) {
		for _, t := range c.Trips {
			if f, found := judge(c, t); found {
				f.trip = t
				findings = append(findings, f)
			}
		}
		return findings
	}
}

// everyTrip reports whether the trips through a site are all that becomes of its text, and all pass a test.
func (c *checker) everyTrip(site text.Site, ok func(*trip.Trip) bool, harmless ...text.UseKind) bool {
	if site.In != "" || c.flow.Incomplete || !c.IsAccounted(site, harmless...) {
		return false
	}
	for _, t := range c.Through(site) {
		if t.Use.Binds(site, c.fset) && !ok(t) {
			return false
		}
	}
	return true
}

// only returns the one change, if a condition for it holds.
func only(safe bool, change func(token.Pos) *fix.Change, site text.Site) []*fix.Change {
	if !safe {
		return nil
	}
	return []*fix.Change{change(site.Pos)}
}
