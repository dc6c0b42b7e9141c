package render

import "fmt"

// Summary returns the closing count of a run.
func (d *Document) Summary() string {
	fixable := 0
	for _, f := range d.Findings {
		if f.Fix != nil {
			fixable++
		}
	}
	summary := Count(len(d.Findings), "finding")
	if len(d.Findings) == 0 {
		summary = "No findings"
	}
	if len(d.Problems) > 0 {
		summary += " in the code that could be checked"
	}
	if fixable > 0 {
		summary += fmt.Sprintf("; -fix would mend %d", fixable)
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
