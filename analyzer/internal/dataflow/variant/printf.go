package variant

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
)

// A Verb is one directive of a printf format.
type Verb struct {
	Start, End int  // its bytes in the format
	Letter     rune // NoLetter if the format ends first
	Operand    int  // the operand that it prints; a %% prints none
	Precise    bool // it has a precision, which cuts a string short
	Indexed    bool // it picks its operand with [n]

	afterIndex bool // while it is read: an index is waiting for what it applies to
}

// NoLetter is the letter of a verb that is cut off.
const NoLetter = -1

// TakesOperand reports whether the verb prints an operand.
func (v Verb) TakesOperand() bool { return v.Letter != '%' && v.Letter != NoLetter }

// Verbs returns the directives of a format as fmt reads them. The first
// takes operand next, and the number of the one after the last is returned.
func Verbs(format string, next int) ([]Verb, int) {
	var verbs []Verb
	for at := 0; ; {
		skip := strings.IndexByte(format[at:], '%')
		if skip < 0 {
			return verbs, next
		}
		verb := readVerb(format, at+skip, next)
		if next = verb.Operand; verb.TakesOperand() {
			next++
		}
		verbs, at = append(verbs, verb), verb.End
	}
}

func readVerb(format string, start, operand int) Verb {
	v := Verb{Letter: NoLetter, Start: start, Operand: operand}
	rest := strings.TrimLeft(format[start+1:], "+-# 0")
	rest = v.readNumber(rest)
	if precision, ok := strings.CutPrefix(rest, "."); ok && precision != "" {
		rest, v.Precise = v.readNumber(precision), true
	}
	if !v.afterIndex {
		rest = v.readIndex(rest)
	}
	if rest != "" {
		letter, size := utf8.DecodeRuneInString(rest)
		v.Letter, rest = letter, rest[size:]
	}
	v.End = len(format) - len(rest)
	return v
}

// readNumber skips a width or precision, which as a star takes an operand.
func (v *Verb) readNumber(s string) string {
	s = v.readIndex(s)
	if rest, ok := strings.CutPrefix(s, "*"); ok {
		v.Operand, v.afterIndex = v.Operand+1, false
		return rest
	}
	return strings.TrimLeft(s, "0123456789")
}

func (v *Verb) readIndex(s string) string {
	v.afterIndex = false
	inside, opened := strings.CutPrefix(s, "[")
	digits, rest, closed := strings.Cut(inside, "]")
	if !opened || !closed || len(s) < len("[1]") {
		return inside
	}
	n, err := strconv.ParseUint(digits, 10, 20)
	if v.afterIndex = err == nil; v.afterIndex && n > 0 {
		v.Operand, v.Indexed = int(n)-1, true
	}
	return rest
}

// HasEscapeLike reports whether s holds what a person would take for an escape
// rather than for a printf verb with a width.
func HasEscapeLike(s string) bool { return IndexEscapeLike(s) >= 0 }

// IndexEscapeLike returns where the first of those is, or -1.
func IndexEscapeLike(s string) int {
	for i := 0; i+3 <= len(s); i++ {
		if s[i:i+2] == "%%" {
			i++
		} else if isEscapeLike(s[i : i+3]) {
			return i
		}
	}
	return -1
}

// isEscapeLike reports whether s escapes printable ASCII, a line end or the start of a common character. %02d does not.
func isEscapeLike(s string) bool {
	return place.IsEscapeSequence(s) && (strings.Contains("234567", s[1:2]) || strings.Contains("0A 0D C2 C3 E2", s[1:]))
}
