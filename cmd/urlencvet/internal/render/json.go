package render

import (
	"encoding/json"
	"io"
	"slices"

	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/finding"
)

// JSON writes one object with the findings and the problems.
func JSON(w io.Writer, d *Document) error {
	findings := make([]finding.Finding, len(d.Findings))
	for i, f := range d.Findings {
		f.File = d.slashPath(f.File)
		if f.Related != nil {
			related := *f.Related
			related.File = d.slashPath(related.File)
			f.Related = &related
		}
		f.Steps = slices.Clone(f.Steps)
		for i, step := range f.Steps {
			if step.Location != nil {
				f.Steps[i].Location = &finding.Location{File: d.slashPath(step.File), Range: step.Range}
			}
		}
		findings[i] = f
	}
	return writeJSON(w, struct {
		Findings []finding.Finding `json:"findings"`
		Problems []string          `json:"problems"`
	}{findings, d.problems()})
}

func writeJSON(w io.Writer, value any) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false) // messages are full of ampersands
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}
