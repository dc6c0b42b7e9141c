package render

import (
	"strings"

	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/finding"
)

// maxShownEach is how often one fault is shown at each of its places.
const maxShownEach = 3

// groupRepeats returns each finding by itself, but for the many that prove the same of text on its way to one line of a client.
func groupRepeats(findings []finding.Finding) (groups [][]finding.Finding) {
	alike := map[fault][]finding.Finding{}
	for _, f := range findings {
		alike[faultOf(f)] = append(alike[faultOf(f)], f)
	}
	for _, f := range findings {
		group := []finding.Finding{f}
		if f.Related != nil && f.Level != finding.Note && len(alike[faultOf(f)]) > maxShownEach {
			group = alike[faultOf(f)]
		}
		if group[0].Location == f.Location && group[0].Message == f.Message {
			groups = append(groups, group)
		}
	}
	return groups
}

// A fault is what the findings of one habit have in common. The names of their values differ.
type fault struct {
	proof string
	sink  finding.Location
}

func faultOf(f finding.Finding) fault {
	if f.Related == nil || f.Level == finding.Note {
		return fault{}
	}
	return fault{f.Message[max(strings.Index(f.Message, `: "`), 0):], f.Related.Location}
}
