package remedy

import (
	"cmp"
	"slices"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/trip"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/variant"
	"github.com/urlencvet/urlencvet/analyzer/internal/fix/edit"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
)

// destinations are the kinds of use that a decoder's result is for.
var destinations = []term.UseKind{term.Leave, term.Return, term.Sink, term.Decode, term.Flush, term.Show, term.Formatted}

// RemoveDecoder returns the change that takes away a second decoder. Each of its inputs must be decoded already.
func (a *Advisor) RemoveDecoder(decoder term.Site, isDecoded func(*trip.Trip) bool) *edit.Change {
	preparation := a.edit.PreparationOf(decoder.Pos)
	refusal := cmp.Or(
		a.obstacle(decoder, term.Decode, term.Show, term.Formatted),
		a.objectionAt(decoder, "cleaning", func(t *trip.Trip) string { return cleaning(t, decoder) }),
		a.objectionOfInput(decoder, "decoded", func(t *trip.Trip) string {
			return cmp.Or(inputFlaw(t.Without(preparation), isDecoded), a.bypass(t), a.oddWriter(t, twice|misfit))
		}),
		a.objectionAt(decoder, "onward", onwardUse),
	)
	if refusal != "" {
		return edit.Refuse(refusal)
	}
	return a.edit.RemoveDecoder(decoder.Pos).Assuming("the sender escapes once")
}

// SwapDecoder returns the change that puts in the decoder for a place. Each input must want that.
func (a *Advisor) SwapDecoder(decoder term.Site, dest place.Place, wants func(*trip.Trip) bool) *edit.Change {
	refusal := cmp.Or(
		a.obstacle(decoder, append([]term.UseKind{term.Check, term.Compare, term.Measure, term.Seek, term.Inspect, term.Stash}, destinations...)...),
		a.objectionOfInput(decoder, "wants "+string(dest), func(t *trip.Trip) string {
			return cmp.Or(inputFlaw(t, wants), a.oddWriter(t, twice|misfit), a.looseWriter(t))
		}),
	)
	if refusal != "" {
		return edit.Refuse(refusal)
	}
	return a.edit.SwapDecoder(decoder.Pos, dest).Assuming("the sender escapes for " + dest.Describe())
}

// objectionOfInput is objectionAt for the text that a decoder is given, less the constants that no decoder changes.
func (a *Advisor) objectionOfInput(decoder term.Site, question string, reason func(*trip.Trip) string) string {
	return a.objectionAt(decoder, question, func(t *trip.Trip) string {
		isPlain := t.IsLiteral() && !strings.ContainsAny(t.Plain, "%+")
		if isPlain || !t.IsInput() || t.LastStep().Site.Itself() != decoder.Itself() {
			return ""
		}
		return reason(t)
	})
}

func inputFlaw(t *trip.Trip, wants func(*trip.Trip) bool) string {
	if t.Passes(variant.Step.AddsEscapes) {
		return "its text is prepared for this decoder"
	}
	return unless(wants(t), "it may also be given text that needs it as it is")
}

// cleaning objects to a result that is tested or cleaned up before it goes on, since that would then see escapes.
func cleaning(t *trip.Trip, decoder term.Site) string {
	cleans := func(step variant.Step) bool { return step.Form == term.Edit || step.Form == term.Replace }
	return unless(!slices.ContainsFunc(t.Steps[t.StepAt(decoder)+1:], cleans), "its result is checked or cleaned up before it is used")
}

// onwardUse objects to a result that goes on to where it may be checked: a check that meets escapes is blind to them.
func onwardUse(t *trip.Trip) string {
	switch {
	case t.IsInput(), t.Use.Kind == term.Formatted, t.IsSent(), t.IsWrittenToClient():
		return ""
	case t.Use.Kind == term.Sink: // u, err := url.Parse(next)
		return "its result goes on through " + t.Sink().String() + ", and may be checked after that"
	}
	return "its result goes on to code out of sight, which may check it"
}

// bypass objects to an input that also goes into a URL as it is: the decoder shows the code what that receiver will read.
func (a *Advisor) bypass(input *trip.Trip) string {
	origin, decoder := input.InputState().Site, input.LastStep().Site
	if !origin.Pos.IsValid() {
		return ""
	}
	return objection(a.through(origin), func(t *trip.Trip) string {
		isSentBare := (t.IsCertain() || t.Place != "") && len(t.Layers) == 0 && t.StepAt(decoder) == variant.FromSource
		return unless(!isSentBare, "its input also goes into a URL, whose receiver decodes it")
	})
}
