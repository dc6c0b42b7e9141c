package codec

import (
	"encoding/json"
	"fmt"
	"strings"
	"unicode/utf16"

	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/printable"
)

// jsonLine returns one object on one line, so that a stream can be read as it arrives.
func (r *report) jsonLine() (string, error) {
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false) // URLs are full of ampersands
	err := encoder.Encode(r)
	return escapeInvisible(strings.TrimSpace(out.String())) + "\n", err
}

// escapeInvisible writes what a terminal would obey or hide as JSON's \u escapes.
// Package json leaves most of that raw, and a parser reads both alike.
func escapeInvisible(line string) string {
	var out []byte
	for _, r := range line {
		if char := string(r); printable.Text(char) == char {
			out = append(out, char...)
			continue
		}
		for _, unit := range utf16.AppendRune(nil, r) {
			out = fmt.Appendf(out, `\u%04x`, unit)
		}
	}
	return string(out)
}
