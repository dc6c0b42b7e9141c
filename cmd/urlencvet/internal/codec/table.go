package codec

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/printable"
)

// table returns a row for each part, with its notes under it.
func (r *report) table() string {
	if r.URL == "" {
		return ""
	}
	var t table
	t.row("", "PART", "SENT", "DECODED")
	t.parts("", r.Parts)
	t.notes("", r.Notes)
	return t.String()
}

type table struct{ strings.Builder }

func (t *table) parts(indent string, parts []*part) {
	for _, p := range parts {
		decoded := "(broken)"
		if p.Decoded != nil {
			decoded = *p.Decoded
		}
		t.row(indent, p.Name, p.Sent, decoded)
		t.notes(indent, p.Notes)
		t.parts(indent+"  ", p.Parts)
	}
}

func (t *table) row(indent, name, sent, decoded string) {
	cell := func(s string) string { return cmp.Or(printable.Text(s), "(empty)") }
	fmt.Fprintf(t, "%s%-12s %-27s  %s\n", indent, name, cell(sent), cell(decoded))
}

func (t *table) notes(indent string, notes []string) {
	for _, note := range notes {
		fmt.Fprintf(t, "%s  ! %s\n", indent, printable.Text(note))
	}
}
