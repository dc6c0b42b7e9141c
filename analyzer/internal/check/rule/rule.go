// Package rule holds the rules, one a file, and turns what they find into diagnostics.
package rule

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
	check func(*checker) []*suspicion
}

// All lists the rules. Where two blame the same code, the earlier one is reported.
var All = []*Rule{
	escapedStructure,
	doubleEscape,
	wrongEscape,
	doubleUnescape,
	wrongUnescape,
	missingEscape,
	missingUnescape,
	droppedRawPath,
	escapeInFormat,
	malformedURL,
	unescapedInput,
	undecodedInput,
	dotSegment,
	staleRawPath,
	ignoredUnescapeError,
}
