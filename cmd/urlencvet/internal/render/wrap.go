package render

import (
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// hanging is the indentation of the lines that carry a text on.
const hanging = "    "

// word takes a quoted text as one, since its spaces are often the point.
var word = regexp.MustCompile(`(?:"(?:[^"\\]|\\.)*"|[^ ])+`)

// wrap breaks a text into lines, the first of which has less room. A word that is too long gets a line to itself.
func wrap(text string, first, others int) []string {
	lines, room := []string{""}, first
	for _, w := range word.FindAllString(text, -1) {
		last := &lines[len(lines)-1]
		if longer := strings.TrimPrefix(*last+" "+w, " "); cells(longer) <= room {
			*last = longer
		} else {
			lines, room = append(lines, w), others
		}
	}
	return lines
}

// cells returns how many columns of a terminal text fills.
func cells(text string) int {
	n := 0
	for _, r := range text {
		switch kind := width.LookupRune(r).Kind(); {
		case unicode.In(r, unicode.Mn, unicode.Me):
		case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
			n += 2
		default:
			n++
		}
	}
	return n
}
