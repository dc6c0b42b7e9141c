package render

import (
	"slices"
	"strings"

	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/printable"
)

const (
	gutter         = len("123456 | ")
	ellipsis       = "..."
	excerptContext = 100 // the cells that show on each side of, and within, the part that matters
	leastContext   = 16  // those before it that show on any terminal
)

// fit returns three stretches of a source line, ready to be shown and cut to the terminal's width. The middle one matters most.
func (t terminal) fit(lead, marked, rest string) (string, string, string) {
	room := 3 * excerptContext
	if t.width > 0 {
		room = max(t.width-gutter, 2*leastContext)
	}
	lead, marked, rest = displayed(lead), displayed(marked), displayed(rest)
	marked = firstPart(marked, min(excerptContext, room-min(cells(lead), leastContext)))
	lead = lastPart(lead, min(excerptContext, room-cells(marked)))
	return lead, marked, firstPart(rest, min(excerptContext, room-cells(lead+marked)))
}

// firstPart returns as much of the start of a text as fits in so many cells.
func firstPart(text string, room int) string {
	if cells(text) <= room {
		return text
	}
	return string(within([]rune(text), room-len(ellipsis))) + ellipsis[:min(room, len(ellipsis))]
}

// lastPart is [firstPart] for the end of the text.
func lastPart(text string, room int) string { return reversed(firstPart(reversed(text), room)) }

func within(runes []rune, room int) []rune {
	for i, r := range runes {
		if room -= cells(string(r)); room < 0 {
			return runes[:i]
		}
	}
	return runes
}

func reversed(text string) string {
	runes := []rune(text)
	slices.Reverse(runes)
	return string(runes)
}

func displayed(source string) string {
	return printable.Text(strings.ReplaceAll(strings.TrimPrefix(source, "\uFEFF"), "\t", "    "))
}
