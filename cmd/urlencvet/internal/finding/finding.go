// Package finding holds the data that a check leaves to be shown.
// Its JSON form is also what -format=json prints.
package finding

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"
)

// A Finding is one bug.
type Finding struct {
	Rule    string `json:"rule"`
	Message string `json:"message"`
	Level   Level  `json:"level"`
	Reason  string `json:"reason,omitempty"` // for the rank of an audit's finding
	Location
	Fingerprint string     `json:"fingerprint"` // the same after lines have moved
	Steps       []Step     `json:"steps,omitempty"`
	Related     *Related   `json:"related,omitempty"`
	Fix         *Fix       `json:"fix,omitempty"`
	NoFix       string     `json:"noFix,omitempty"` // why there is none
	Silencers   []Silencer `json:"-"`
	Doubt       int        `json:"-"` // see [outcome.Finding]
	Value       string     `json:"-"` // likewise
	Operand     *Operand   `json:"-"` // likewise
}

// A Level says how much is known of a finding, in SARIF's words.
type Level string

// The levels.
const (
	Warning Level = "warning" // the source proves it
	Note    Level = "note"    // the audit lists it
)

// An Operand is one of those of the concatenation or call at a location.
type Operand struct {
	Location
	Index    int
	IsInPath bool
}

// HasFix reports whether the finding has a fix that may be applied.
func (f Finding) HasFix(unsafeToo bool) bool {
	return f.Fix != nil && (f.Fix.Grade == Safe || unsafeToo)
}

// A Silencer is a line on which a directive would ignore a finding.
type Silencer struct {
	Location
	IsShared bool
	Digest   string // of the content that the location is in
}

// A Grade says how far a fix can be trusted.
type Grade string

// The grades.
const (
	Safe   Grade = "safe"   // a value that arrived intact still does
	Unsafe Grade = "unsafe" // it is right if the other end does what the finding assumes
)

// Related is the other end of a finding's flow.
type Related struct {
	Message string `json:"message"`
	Location
}

// A Location is a stretch of a file as it lies on disk: //line directives
// do not apply.
type Location struct {
	File string `json:"file"`
	Range
}

// A Range runs from Start up to, but not including, End.
type Range struct {
	Start Position `json:"start"`
	End   Position `json:"end"`
}

// A Position counts lines, and bytes within the line, from 1.
type Position struct {
	Line   int `json:"line"`
	Column int `json:"column"`
}

// A Fix mends a finding by editing the finding's own file.
type Fix struct {
	Message string `json:"message"`
	Grade   Grade  `json:"grade"`
	Assumes string `json:"assumes,omitempty"` // for an unsafe one
	Digest  string `json:"sha256"`            // of the content that the edits were made for
	Edits   []Edit `json:"edits"`

	SuitsPathEscape bool `json:"-"` // see [outcome.Remedy]
}

// An Edit replaces a range, which is also given as byte offsets.
type Edit struct {
	Range
	Offset  int    `json:"offset"`
	Length  int    `json:"length"`
	NewText string `json:"newText"`
}

// Digest identifies a file's content in a [Fix].
func Digest(content []byte) string {
	return fmt.Sprintf("%x", sha256.Sum256(content))
}

// Sort orders findings by place, those of an audit last and by their doubt, and removes repeats.
func Sort(findings []Finding) []Finding {
	slices.SortFunc(findings, compare)
	return slices.CompactFunc(findings, func(a, b Finding) bool { return compare(a, b) == 0 })
}

func compare(a, b Finding) int {
	return cmp.Or(cmp.Compare(a.Doubt, b.Doubt), a.Location.Compare(b.Location), cmp.Compare(a.Message, b.Message))
}

// Compare orders locations by where they start.
func (l Location) Compare(other Location) int {
	return cmp.Or(cmp.Compare(l.File, other.File), cmp.Compare(l.Start.Line, other.Start.Line), cmp.Compare(l.Start.Column, other.Start.Column))
}
