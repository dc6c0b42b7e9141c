package render

import (
	"os"
	"strings"
	"unicode/utf16"

	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/finding"
)

// line returns a line of a file without its line end, or "" if it has gone.
func (d *Document) line(file string, number int) string {
	lines, ok := d.sources[file]
	if !ok {
		content, _ := os.ReadFile(file) // a finding is worth showing without its source
		lines = strings.Split(string(content), "\n")
		if d.sources == nil {
			d.sources = make(map[string][]string)
		}
		d.sources[file] = lines
	}
	if number < 1 || number > len(lines) {
		return ""
	}
	return strings.TrimSuffix(lines[number-1], "\r")
}

// before returns the part of a line that precedes a column.
func before(line string, column int) string { return line[:min(column-1, len(line))] }

// editorColumn returns a position's column as editors and GitHub count it:
// in UTF-16 code units, and blind to a byte-order mark.
func (d *Document) editorColumn(file string, p finding.Position) int {
	line := d.line(file, p.Line)
	lead := before(line, p.Column)
	beyondLine := p.Column - 1 - len(lead)
	return len(utf16.Encode([]rune(strings.TrimPrefix(lead, "\uFEFF")))) + beyondLine + 1
}
