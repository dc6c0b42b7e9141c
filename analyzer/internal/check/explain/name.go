package explain

import (
	"cmp"
	"fmt"
	"go/token"
	"path/filepath"
	"slices"

	"github.com/urlencvet/urlencvet/analyzer/internal/check/story"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/trip"
)

// sinkOf names what takes the text of a use, and where.
func (e *Explainer) sinkOf(use *term.Use) string {
	return e.at(story.Destination(use), cmp.Or(use.Site.Pos, use.At))
}

func (e *Explainer) at(what string, pos token.Pos) string {
	if !pos.IsValid() {
		return what
	}
	position := e.Pass.Fset.PositionFor(pos, false)
	return fmt.Sprintf("%s at %s:%d", what, filepath.Base(position.Filename), position.Line)
}

// describe names a value by its outermost escaper, or else by its source.
func (e *Explainer) describe(t *trip.Trip) string {
	for _, step := range slices.Backward(t.Steps) {
		if step.IsEscaper() && step.Site != t.Use.Site {
			return "text from " + step.Site.String()
		}
	}
	return story.Name(e.Index, t)
}
