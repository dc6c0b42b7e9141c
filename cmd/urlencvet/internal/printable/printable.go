// Package printable makes untrusted text safe to show on a terminal.
package printable

import (
	"io"
	"os"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/term"
)

// Text returns s with everything that a terminal would obey or hide written
// as a Go escape (\t, \x1b, \u202e): control and format characters, spaces
// other than U+0020, blank fillers, and bytes that are not UTF-8. The rest,
// backslashes and quotes included, stays as it is.
func Text(s string) string {
	var out strings.Builder
	for s != "" {
		r, size := utf8.DecodeRuneInString(s)
		char := s[:size]
		if !utf8.ValidString(char) || !visible(r) {
			quoted := strconv.QuoteToASCII(char)
			char = quoted[1 : len(quoted)-1]
		}
		out.WriteString(char)
		s = s[size:]
	}
	return out.String()
}

// visible is unicode.IsPrint less the letters and marks that draw nothing.
func visible(r rune) bool {
	return unicode.IsPrint(r) && !unicode.In(r, unicode.Other_Default_Ignorable_Code_Point, unicode.Variation_Selector)
}

// IsTerminal reports whether what is written to w is shown on a terminal.
func IsTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}
