package render

import (
	"fmt"
	"io"
	"strings"

	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/finding"
	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/printable"
	"github.com/urlencvet/urlencvet/internal/outcome"
)

// Verdicts writes a line for each explanation, and then how many have each verdict.
func Verdicts(w io.Writer, d *Document) error {
	counts := map[outcome.Verdict]int{}
	for _, e := range d.Explanations {
		d.verdict(w, e)
		counts[e.Verdict]++
	}
	var parts []string
	for _, verdict := range outcome.Verdicts {
		parts = append(parts, fmt.Sprintf("%d %s", counts[verdict], verdict))
	}
	fmt.Fprintf(w, "%s: %s\n", Count(len(d.Explanations), "call"), strings.Join(parts, ", "))
	return nil
}

// Stories writes each explanation with its steps.
func Stories(w io.Writer, d *Document) error {
	for _, e := range d.Explanations {
		d.verdict(w, e)
		for _, step := range e.Steps {
			fmt.Fprintf(w, "  %-7s %s\n", step.Role, d.step(step))
		}
	}
	return nil
}

func (d *Document) verdict(w io.Writer, e finding.Explanation) {
	fmt.Fprintf(w, "%s: %s (%s): %s\n", d.place(e.Location), e.Verdict, e.Label, printable.Text(e.Detail))
}

func (d *Document) step(step finding.Step) string {
	if step.Location == nil {
		return printable.Text(step.Text)
	}
	return fmt.Sprintf("%s (%s)", printable.Text(step.Text), d.place(*step.Location))
}
