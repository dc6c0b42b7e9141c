package render

import (
	"fmt"

	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/finding"
)

// Summary returns the closing count of a run.
func (d *Document) Summary() string {
	fixes := map[finding.Grade]int{}
	for _, f := range d.Findings {
		if f.Fix != nil {
			fixes[f.Fix.Grade]++
		}
	}
	summary := Count(len(d.Findings), "finding")
	if len(d.Findings) == 0 {
		summary = "No findings"
	}
	if len(d.Problems) > 0 {
		summary += " in the code that could be checked"
	}
	switch safe, unsafe := fixes[finding.Safe], fixes[finding.Unsafe]; {
	case safe > 0 && unsafe > 0:
		summary += fmt.Sprintf("; -fix would mend %d, and %d more with -unsafe-fixes", safe, unsafe)
	case unsafe > 0:
		summary += fmt.Sprintf("; -fix -unsafe-fixes would mend %d", unsafe)
	case safe > 0:
		summary += fmt.Sprintf("; -fix would mend %d", safe)
	}
	if len(d.Findings) > 0 {
		return summary + ". To learn more: urlencvet explain RULE"
	}
	return summary + "."
}

// Count returns "1 noun" or "n nouns".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}
