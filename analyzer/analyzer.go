// Package analyzer finds URL percent-encoding bugs.
package analyzer

import "golang.org/x/tools/go/analysis"

// Config holds the options. Each has a flag of the same name.
type Config struct {
	Enable    []string // rule ids to switch on, or "all"
	Disable   []string // rule ids to switch off, or "all"
	Contracts []string // what an API takes and returns; the flag is -contract
	Generated bool     // also report in generated files
	Related   bool     // attach the other end of a flow as related information
}

// Analyzer has the default configuration, which its flags change.
var Analyzer, _ = New(Config{})

// New returns an analyzer, or an error that names the bad option.
func New(Config) (*analysis.Analyzer, error) {
	return &analysis.Analyzer{
		Name: "urlencvet",
		Doc:  "find URL percent-encoding bugs",
		Run:  func(*analysis.Pass) (any, error) { return nil, nil },
	}, nil
}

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
func Rules() []Rule { return nil }

// Markdown returns the rule's section of the manual, starting at a level-2 heading.
func (r Rule) Markdown() string { return "## " + r.ID + "\n" }
