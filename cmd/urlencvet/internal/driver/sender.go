package driver

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/finding"
)

// mergeSenders makes one finding of those of dot-segment that several packages have for the same function of the module.
func mergeSenders(findings []finding.Finding) (merged []finding.Finding) {
	bySender := map[finding.Location]int{} // the index of the first
	for _, f := range findings {
		if f.Rule != "dot-segment" || f.Steps[len(f.Steps)-1].Location == nil {
			merged = append(merged, f)
			continue
		}
		sender := *f.Steps[len(f.Steps)-1].Location
		i, isKnown := bySender[sender]
		if !isKnown {
			bySender[sender], merged = len(merged), append(merged, f)
			continue
		}
		first := &merged[i]
		some, rest := countIn(first.Message)
		more, _ := countIn(f.Message)
		first.Message, first.Silencers = fmt.Sprintf("%d values %s", some+more, rest), slices.Concat(first.Silencers, f.Silencers)
	}
	return merged
}

// countIn splits a message that begins like "3 values".
func countIn(message string) (count int, rest string) {
	words := strings.SplitN(message, " ", 3)
	count, _ = strconv.Atoi(words[0])
	return count, words[2]
}
