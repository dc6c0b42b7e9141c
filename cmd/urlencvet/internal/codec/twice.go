package codec

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

var (
	// extendedValue is that of a header's filename*= (RFC 8187), which has a layer of escapes of its own.
	extendedValue = regexp.MustCompile(`(?i)(?:^|\*=)(?:utf-8|iso-8859-1)'[a-z0-9-]*'[^\s;]*`)

	// likelyChar leaves out what sound text such as NESTLÉ® or Fuß“ gives by chance: phonetic signs and rare scripts.
	likelyChar = regexp.MustCompile(`[^\x00-\x7f\x{240}-\x{2ff}\x{700}-\x{7ff}]`)
)

// encodedTwice notes a second layer, of escapes or of UTF-8, in a decoded part.
func (r *report) encodedTwice(decoded string) {
	decoded = extendedValue.ReplaceAllStringFunc(decoded, func(value string) string {
		name, _ := decodeLeniently(value)
		return name
	})
	if escape := leftoverEscape(decoded); escape != "" {
		r.note("looks encoded twice: %%25%s is read as %s", escape[1:], escape)
	}
	if char := likelyChar.FindString(undoLatin1(decoded)); char != "" {
		r.note("UTF-8 was read as Latin-1 and encoded again, which garbles %q", char)
	}
}

// leftoverEscape returns the first escape that does not belong to a URL that the text quotes.
func leftoverEscape(decoded string) string {
	for word := range strings.FieldsSeq(decoded) {
		beforeURL, _, _ := strings.Cut(word, "://")
		if escape := anEscape.FindString(beforeURL); escape != "" {
			return escape
		}
	}
	return ""
}

// undoLatin1 returns the UTF-8 that reads as text in Latin-1 or Windows-1252, or nothing if there is none.
func undoLatin1(text string) string {
	var original []byte
	for _, r := range text {
		b, ok := charmap.ISO8859_1.EncodeRune(r)
		if !ok {
			b, ok = charmap.Windows1252.EncodeRune(r)
		}
		if !ok {
			return ""
		}
		original = append(original, b)
	}
	if !utf8.Valid(original) {
		return ""
	}
	return string(original)
}
