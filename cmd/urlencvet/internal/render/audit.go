package render

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/finding"
	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/printable"
)

// How many bare values a terminal shows in full, and how many names it lists of the rest.
const (
	maxBareShown = 10
	maxNames     = 15
)

const bareValue = "unescaped-input"

// shownInFull returns the findings that a terminal shows, each with its repeats, and the bare values that it only counts.
func (d *Document) shownInFull() (shown [][]finding.Finding, rest []finding.Finding) {
	if d.ShowsAll {
		return slices.Collect(slices.Chunk(d.Findings, 1)), nil
	}
	bare := 0
	for _, group := range groupRepeats(d.Findings) {
		if group[0].Rule == bareValue {
			bare++
		}
		if group[0].Rule == bareValue && bare > maxBareShown {
			rest = append(rest, group[0])
		} else {
			shown = append(shown, group)
		}
	}
	return shown, rest
}

// sumUp counts findings by the name of their value, the most frequent first.
func (t terminal) sumUp(findings []finding.Finding) {
	if len(findings) == 0 {
		return
	}
	places := map[string]int{}
	for _, f := range findings {
		places[cmp.Or(f.Value, "other text")]++
	}
	names := slices.SortedFunc(maps.Keys(places), func(a, b string) int { return cmp.Or(places[b]-places[a], cmp.Compare(a, b)) })
	t.paragraph("", bold, Count(len(findings), "more unescaped value")+",", "less likely to break a URL; -all shows each:")
	left := len(findings)
	for _, name := range names[:min(len(names), maxNames)] {
		fmt.Fprintf(t.w, "  %s: %s\n", printable.Text(name), Count(places[name], "place"))
		left -= places[name]
	}
	if left > 0 {
		fmt.Fprintf(t.w, "  %s: %s\n", Count(len(names)-maxNames, "other name"), Count(left, "place"))
	}
	fmt.Fprintln(t.w)
}
