package render

import "github.com/urlencvet/urlencvet/cmd/urlencvet/internal/finding"

// maxShownEach is how often one fault is shown at each of its places.
const maxShownEach = 3

// groupRepeats returns each finding by itself, but for the many that say the same of text on its way to one line of a client.
func groupRepeats(findings []finding.Finding) (groups [][]finding.Finding) {
	type fault struct {
		message string
		sink    finding.Location
	}
	alike := map[fault][]finding.Finding{}
	for _, f := range findings {
		if f.Related != nil {
			key := fault{f.Message, f.Related.Location}
			alike[key] = append(alike[key], f)
		}
	}
	for _, f := range findings {
		group := []finding.Finding{f}
		if f.Related != nil && len(alike[fault{f.Message, f.Related.Location}]) > maxShownEach {
			group = alike[fault{f.Message, f.Related.Location}]
		}
		if group[0].Location == f.Location {
			groups = append(groups, group)
		}
	}
	return groups
}
