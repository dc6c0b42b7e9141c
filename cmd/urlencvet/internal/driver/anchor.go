package driver

import (
	"maps"

	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/finding"
	"github.com/urlencvet/urlencvet/internal/outcome"
)

// anchors are the locations that facts stand for. They are looked up last, since a cached importer has not seen a line move.
type anchors map[outcome.Anchor]finding.Step

func anchorsOf(consulted map[*node]bool) anchors {
	all := anchors{}
	for n := range consulted {
		maps.Copy(all, n.result().Anchors)
	}
	return all
}

// resolve returns the steps with a location for each anchor. A call in a module that the user does not own has none, and is left out.
func (a anchors) resolve(steps []finding.Step) (resolved []finding.Step) {
	for _, step := range steps {
		if there, ok := a[step.Anchor]; ok {
			if step.Location = there.Location; step.Text == outcome.HelperCall {
				step.Text = there.Text
			}
		}
		if step.Location != nil || step.Text != outcome.HelperCall {
			resolved = append(resolved, step)
		}
	}
	return resolved
}
