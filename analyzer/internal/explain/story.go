package explain

import (
	"cmp"
	"fmt"
	"go/token"
	"path/filepath"
	"slices"

	"github.com/urlencvet/urlencvet/analyzer/internal/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/trip"
	"github.com/urlencvet/urlencvet/internal/outcome"
)

// withSteps returns the verdict with where the value of t came from, what it passed and where it lands.
func (e *Explainer) withSteps(v verdict, t *trip.Trip) verdict {
	v.Steps = []outcome.Step{sourceStep(t.Root)}
	for i, step := range t.Steps {
		v.Steps = append(v.Steps, joinStep(t, i)...)
		// An API that escapes for its caller, or a decoder that is judged, is the end of the way.
		if isEnd := step.Site == t.Use.Site && t.Use.Kind.IsJudged(); !isEnd && step.String() != "" {
			v.Steps = append(v.Steps, outcome.Step{Pos: step.Site.Pos, Role: "through", Text: step.String()})
		}
		if step.Site.Via.IsValid() {
			v.Steps = append(v.Steps, outcome.Step{Pos: step.Site.Via, Role: "through", Text: "the call of the helper that holds it"})
		}
	}
	v.Steps = append(v.Steps, joinStep(t, len(t.Steps))...)
	end := outcome.Step{Pos: cmp.Or(t.Use.Site.Pos, t.Use.At), Role: "to", Text: destinationOf(t.Use)}
	if t.Place != "" {
		end.Text = t.Place.Describe() + ", for " + end.Text
	}
	v.Steps = append(v.Steps, end)
	return v
}

// joinStep returns the step that joins the value to other text, if that comes before step number i.
func joinStep(t *trip.Trip, i int) []outcome.Step {
	if !t.Operand.Site.Pos.IsValid() || t.Operand.Steps != i {
		return nil
	}
	return []outcome.Step{{Pos: t.Operand.Site.Pos, Role: "through", Text: "being joined to other text by " + t.Operand.Site.String()}}
}

var states = map[term.State]string{
	term.Raw: "decoded", term.Plain: "plain", term.Escaped: "escaped", term.Either: "perhaps decoded",
}

func sourceStep(root *term.Term) outcome.Step {
	step := outcome.Step{Role: "from", Text: nameOf(root)}
	if root.Site != nil {
		step.Pos = root.Site.Pos
	}
	switch {
	case root.Form == term.Unknown:
		step.Text += ", of unknown state"
	case root.State == term.Made && root.Site != nil:
		step.Text += ", which is " + root.Kind.String()
	case states[root.State] != "":
		step.Text += ", which is " + states[root.State]
	}
	return step
}

// nameOf names the value that a trip begins with.
func nameOf(root *term.Term) string {
	const maxConstant = 40
	switch {
	case root.Form == term.Const:
		return fmt.Sprintf("the constant %.*q", maxConstant, root.Str)
	case root.Form == term.Source && root.Site != nil:
		return "text from " + root.Site.String()
	case root.Form == term.Source:
		return root.Kind.String()
	case root.Str == "" || root.IsGap():
		return "a value"
	}
	return fmt.Sprintf("the value %q", root.Str)
}

// describe names a value by its outermost escaper, or else by its source.
func describe(t *trip.Trip) string {
	for _, step := range slices.Backward(t.Steps) {
		if step.IsEscaper() && step.Site != t.Use.Site {
			return "text from " + step.Site.String()
		}
	}
	return nameOf(t.Root)
}

var destinations = map[term.UseKind]string{
	term.Leave: "code out of sight", term.Return: "callers out of sight", term.Identify: "a file name or key", term.Sign: "a hash or signature",
	term.Show: "a log or error",
}

func destinationOf(use *term.Use) string {
	switch {
	case use.Named != "":
		return fmt.Sprintf("%s, by the name %s", destinations[use.Kind], use.Named)
	case !use.Site.Symbol.IsZero():
		return use.Site.String()
	}
	return cmp.Or(destinations[use.Kind], "a comparison")
}

// sinkOf names what takes the text of a use, and where.
func (e *Explainer) sinkOf(use *term.Use) string {
	return e.at(destinationOf(use), cmp.Or(use.Site.Pos, use.At))
}

func (e *Explainer) at(what string, pos token.Pos) string {
	if !pos.IsValid() {
		return what
	}
	position := e.Pass.Fset.PositionFor(pos, false)
	return fmt.Sprintf("%s at %s:%d", what, filepath.Base(position.Filename), position.Line)
}
