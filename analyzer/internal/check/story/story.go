// Package story tells the way of one value, step by step.
package story

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/trip"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
	"github.com/urlencvet/urlencvet/internal/outcome"
)

// Of returns where the value of t came from, what it passed and where it lands. A finding that goes by no trip has no steps.
func Of(x *trip.Index, t *trip.Trip) []outcome.Step {
	if t == nil {
		return nil
	}
	steps := sourceSteps(t.Root, Name(x, t))
	for i, step := range t.Steps {
		steps = append(steps, joinSteps(t, i)...)
		if place.HasPassword(step.Operand, 0, len(step.Operand)) { // strings.TrimPrefix(link, "https://app:secret@h")
			step.Operand = trip.Mask
		}
		// An API that escapes for its caller, or a decoder that is judged, is the end of the way.
		if isEnd := step.Site == t.Use.Site && t.Use.Kind.IsJudged(); !isEnd && step.String() != "" {
			steps = append(steps, into(step.Site, "through", step.String())...)
		}
	}
	end, text := t.Use.Site, Destination(t.Use)
	if t.Place != "" {
		text = t.Place.Describe() + ", for " + text
	}
	end.Pos = cmp.Or(end.Pos, t.Use.At)
	return slices.Concat(steps, joinSteps(t, len(t.Steps)), into(end, "to", text))
}

// into returns the calls that lead to a site, the outermost first, and then the step at the site itself.
func into(site term.Site, role, text string) (steps []outcome.Step) {
	if site.Via.IsValid() && site.Via != site.Pos {
		steps = append(steps, outcome.Step{Pos: site.Via})
	}
	steps = append(steps, outcome.Step{Pos: site.Pos})
	for _, anchor := range slices.Backward(site.Anchors()) {
		steps = append(steps, outcome.Step{Anchor: anchor})
	}
	for i := range steps {
		steps[i].Role, steps[i].Text = "through", outcome.HelperCall
	}
	steps[len(steps)-1].Role, steps[len(steps)-1].Text = role, text
	return steps
}

// joinSteps returns the step that joins the value to other text, if that comes before step number i.
func joinSteps(t *trip.Trip, i int) []outcome.Step {
	if !t.Operand.Site.Pos.IsValid() || t.Operand.Steps != i {
		return nil
	}
	return into(t.Operand.Site, "through", "a join with other text, by "+t.Operand.Site.String())
}

var states = map[term.State]string{
	term.Raw: "decoded", term.Plain: "plain", term.Escaped: "escaped", term.Either: "perhaps decoded",
}

// sourceSteps returns the source, and then the calls out of which its text comes.
func sourceSteps(root *term.Term, name string) []outcome.Step {
	steps := into(*cmp.Or(root.Site, new(term.Site)), "from", name+stateOf(root))
	slices.Reverse(steps)
	return steps
}

func stateOf(root *term.Term) string {
	switch {
	case root.Form == term.Unknown:
		return ", of unknown state"
	case root.State == term.Made && root.Site != nil:
		return ", which is " + root.Kind.String()
	case states[root.State] != "":
		return ", which is " + states[root.State]
	}
	return ""
}

// Name names the value that a trip begins with.
func Name(x *trip.Index, t *trip.Trip) string {
	const maxConstant = 40
	switch root := t.Root; {
	case root.Form == term.Const && x.IsSecret(t):
		return fmt.Sprintf("the constant %q", trip.Mask)
	case root.Form == term.Const:
		return fmt.Sprintf("the constant %.*q", maxConstant, root.Str)
	case root.Form == term.Source && root.Site != nil:
		return "text from " + root.Site.String()
	case root.Form == term.Source:
		return root.Kind.String()
	case root.Str == "" || root.IsGap():
		return "a value"
	}
	return fmt.Sprintf("the value %q", t.Root.Str)
}

var destinations = map[term.UseKind]string{
	term.Leave: "code out of sight", term.Return: "callers out of sight", term.Identify: "a file name or key", term.Sign: "a hash or signature",
	term.Show: "a log or error",
}

// Destination names what takes the text of a use.
func Destination(use *term.Use) string {
	switch {
	case use.Named != "":
		return fmt.Sprintf("%s, by the name %s", destinations[use.Kind], use.Named)
	case !use.Site.Symbol.IsZero():
		return use.Site.String()
	}
	return cmp.Or(destinations[use.Kind], "a comparison")
}
