package variant

import (
	"regexp/syntax"
	"slices"

	"github.com/urlencvet/urlencvet/pct"
)

var anyByte = pct.Range(0, 255)

// literalPattern returns the one text that a regular expression matches.
func literalPattern(pattern string) (string, bool) {
	re, err := syntax.Parse(pattern, syntax.Perl)
	if err != nil || re.Op != syntax.OpLiteral {
		return "", false
	}
	return string(re.Rune), true
}

// capturedBytes returns what the groups of a pattern can capture, or without any the whole match.
func capturedBytes(pattern string) pct.Set {
	re, err := syntax.Parse(pattern, syntax.Perl)
	if err != nil || pattern == "" {
		return anyByte
	}
	return bytesOf(re, re.MaxCap() == 0)
}

// acceptedBytes returns what a text can hold if a pattern matches it. Of an unknown pattern, that is nothing.
func acceptedBytes(pattern string) pct.Set {
	re, err := syntax.Parse(pattern, syntax.Perl)
	if err != nil || pattern == "" {
		return pct.Set{}
	}
	if re.Op == syntax.OpConcat && re.Sub[0].Op == syntax.OpBeginText && re.Sub[len(re.Sub)-1].Op != syntax.OpEndText {
		return anyByte
	}
	return bytesOf(re, true)
}

func bytesOf(re *syntax.Regexp, counts bool) (set pct.Set) {
	counts = counts || re.Op == syntax.OpCapture
	switch {
	case !counts:
	case re.Op == syntax.OpAnyChar || re.Op == syntax.OpAnyCharNotNL:
		return anyByte
	case re.Op == syntax.OpLiteral:
		return pct.SetOf(string(re.Rune))
	case re.Op == syntax.OpCharClass:
		for bounds := range slices.Chunk(re.Rune, 2) {
			set = set.Union(pct.Range(byte(min(bounds[0], 255)), byte(min(bounds[1], 255))))
		}
	}
	for _, sub := range re.Sub {
		set = set.Union(bytesOf(sub, counts))
	}
	return set
}

// fits reports whether a sample's delimiters are all in a set. Its letters only stand for any others.
func fits(sample string, set pct.Set) bool { return set.Union(pct.Component.Kept()).HasAll(sample) }
