package analyzer

import (
	"fmt"

	"github.com/urlencvet/urlencvet/analyzer/internal/check/rule"
)

// A Rule documents one kind of finding.
type Rule struct {
	ID      string
	Default bool   // on unless disabled
	Summary string // what it finds, in one line
	Why     string // why that is a bug
	Bad     string // Go declarations that it reports
	Good    string // what to write instead
	Fix     string // what -fix does about it
}

// Rules lists every rule.
func Rules() []Rule {
	rules := make([]Rule, len(rule.All))
	for i, r := range rule.All {
		rules[i] = Rule(r.Doc)
	}
	return rules
}

// Notices lists the diagnostics that are about the analysis and its directives, and not about a URL.
func Notices() (notices []Rule) {
	for _, doc := range rule.Notices {
		notices = append(notices, Rule(doc))
	}
	return notices
}

// Markdown returns the rule's section of the manual, starting at a level-2 heading.
func (r Rule) Markdown() string {
	state, example := "On by default.", ""
	if !r.Default {
		state = fmt.Sprintf("Off by default; `-enable=%s` switches it on.", r.ID)
	}
	if r.Bad != "" {
		example = fmt.Sprintf("**Example**\n\n```go\n%s\n```\n\n**Use instead**\n\n```go\n%s\n```\n\n", r.Bad, r.Good)
	}
	return fmt.Sprintf("## %s\n\n**What it finds.** %s %s\n\n**Why that is bad.** %s\n\n%s**Fix.** %s\n", r.ID, r.Summary, state, r.Why, example, r.Fix)
}
