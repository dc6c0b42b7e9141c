package variant

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
	"github.com/urlencvet/urlencvet/pct"
)

// A Step is an Escape, Unescape, Replace or Edit of a piece.
type Step struct {
	Form    term.Form
	Op      term.Op
	Place   place.Place
	Site    term.Site
	Operand string   // of an Edit, if it is known
	Pairs   []string // of a Replace, or of an Escape that was written as one

	replacer *strings.Replacer // of Pairs

	// For an Escape, the skeleton of what was escaped along with the piece.
	Before, After string
}

// Apply returns what the step makes of a sample, and false if its result cannot be like that. A test lets all pass.
func (s Step) Apply(sample string) (string, bool) {
	switch {
	case s.Pairs != nil && s.Op == term.Partly:
		return strings.Replace(sample, s.Pairs[0], s.Pairs[1], 1), true
	case s.Pairs != nil:
		return s.replacer.Replace(sample), true
	case s.Form == term.Escape:
		return s.Place.Encode(sample), true
	case s.Form == term.Unescape:
		return s.Place.Decode(sample)
	}
	switch s.Op {
	case term.Upper:
		return strings.ToUpper(sample), true
	case term.Lower:
		return strings.ToLower(sample), true
	case term.Slice:
		if n, err := strconv.Atoi(s.Operand); err == nil && n < len(sample) {
			return sample[:n], true
		}
	case term.Match:
		return sample, fits(sample, capturedBytes(s.Operand))
	case term.Before, term.Between:
		return sample, s.Operand == "" || !strings.Contains(sample, s.Operand)
	}
	return sample, true
}

// IsOpaqueCheck reports whether the step is a test that cannot be run here.
func (s Step) IsOpaqueCheck() bool {
	isUnknownTest := (s.Op == term.Lacks || s.Op == term.Fits) && s.Operand == ""
	return s.Op == term.Checked || s.Op == term.Rebuilt || isUnknownTest
}

// Refuses reports whether the step is a test that can be run, and that the sample fails.
func (s Step) Refuses(sample string) bool {
	switch {
	case s.IsOpaqueCheck():
		return false
	case s.Op == term.Fits:
		return !fits(sample, acceptedBytes(s.Operand))
	}
	// The letters and dots of a sample only stand for any others, so a test for ".." lets it pass.
	isDelimiter := func(r rune) bool { return r >= utf8.RuneSelf || !pct.Component.Kept().Has(byte(r)) }
	return s.Op == term.Lacks && strings.ContainsFunc(s.Operand, func(r rune) bool { return isDelimiter(r) && strings.ContainsRune(sample, r) })
}

// Rewrites reports whether the step changes an escaped sample into other text, rather than spells it another way.
func (s Step) Rewrites(sample string) bool {
	if s.Form != term.Replace {
		return false
	}
	for pair := range slices.Chunk(s.Pairs, 2) {
		if !isRespelling(pair[0], pair[1]) && strings.Contains(sample, pair[0]) {
			return true
		}
	}
	return false
}

func isRespelling(from, to string) bool {
	decoded, _ := place.Segment.Decode(from)
	return place.IsEscapeSequence(to) || slices.Contains([]string{decoded, "+", "%%"}, to) || from == "%%"
}

// Changes reports whether the step is more than a test.
func (s Step) Changes() bool { return s.Form != term.Edit || s.Op != 0 && !s.Op.Narrows() }

// AddsEscapes reports whether the step escapes some bytes by hand.
func (s Step) AddsEscapes() bool {
	return s.Form == term.Replace && slices.ContainsFunc(s.Pairs, place.IsEscapeSequence)
}

// EscapesOnlySpaces reports whether the step is like strings.ReplaceAll(s, " ", "%20").
func (s Step) EscapesOnlySpaces() bool {
	return slices.Equal(s.Pairs, []string{" ", "%20"}) || slices.Equal(s.Pairs, []string{" ", "+"})
}

// TrimsSlash reports whether the step takes no more off than a slash, or a few other bytes, at either end.
func (s Step) TrimsSlash() bool {
	return s.Op == term.Trim || s.Op == term.TrimPrefix && s.Operand == "/"
}

// IsEscaper reports whether the step is an Escape.
func (s Step) IsEscaper() bool { return s.Form == term.Escape }

// IsDecoder reports whether the step is an Unescape.
func (s Step) IsDecoder() bool { return s.Form == term.Unescape }

// IsReplacement reports whether the step is a Replace.
func (s Step) IsReplacement() bool { return s.Form == term.Replace }

// String names the step for a reader of the code.
func (s Step) String() string {
	switch {
	case !s.Site.Symbol.IsZero():
		return s.Site.String()
	case s.Operand != "" && s.Op != term.Checked && s.Op != term.Slice:
		return fmt.Sprintf("%s %q", editNames[s.Op], s.Operand)
	case s.IsOpaqueCheck():
		return "a check"
	case s.Op.Cuts():
		return "a cut"
	}
	return editNames[s.Op]
}

var editNames = map[term.Op]string{
	term.Before: "the part before", term.After: "the part after", term.Between: "a part between", term.TrimPrefix: "a trim of",
	term.Trim: "a trim of", term.Match: "a match of", term.Upper: "upper case", term.Lower: "lower case",
	term.HasPrefix: "a test for the prefix", term.Lacks: "a test for", term.Fits: "a test against", term.Checked: "a check",
	term.NamesFile: "package filepath",
}

// RefusesDots reports whether the step is a test that ".." fails.
func (s Step) RefusesDots() bool {
	if s.Op == term.Fits || s.Op == term.Match {
		matches, _ := regexp.MatchString(s.Operand, "..")
		return !matches
	}
	return s.Op == term.Lacks && strings.Contains(s.Operand, ".")
}

// IsRebuilding reports whether the step is code that goes by characters, and may escape them.
func (s Step) IsRebuilding() bool { return s.Op == term.Rebuilt }
