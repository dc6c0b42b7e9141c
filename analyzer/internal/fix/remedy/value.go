package remedy

import (
	"cmp"
	"fmt"
	"go/token"
	"slices"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/trip"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/variant"
	"github.com/urlencvet/urlencvet/analyzer/internal/fix/edit"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
)

// EscapeValue returns the unsafe change that escapes an operand whatever it holds, and the escaper that it writes.
// A value of letters, digits and -._~ stays as it is, so no test of the text stands in its way.
func (a *Advisor) EscapeValue(t *trip.Trip, operand variant.Operand, isPath func(*trip.Trip) bool) (*edit.Change, edit.Escaper) {
	trips := slices.DeleteFunc(slices.Clone(a.index.InOperand(operand)), func(t *trip.Trip) bool { return !a.index.Binds(t, operand.Site) })
	dest := a.fittingValue(t)
	keepsSlash := inPath(t) && isPath(t)
	for _, other := range trips {
		if other.Place.IsReadable() && other.IsCertain() && !other.IsLiteral() && !other.IsEscapedByAPI() && len(other.Layers) == 0 {
			dest, keepsSlash = both(dest, a.fittingValue(other)), keepsSlash || inPath(other) && isPath(other)
		}
	}
	escaper := a.edit.EscaperFor(token.NoPos, dest).KeepingSlash(keepsSlash)
	if !operand.Site.Pos.IsValid() {
		return edit.Refuse(notAnOperand), escaper
	}
	// The text of a join is a URL, wherever else it goes. That of an argument is the value itself.
	harmless := []term.UseKind{term.Show, term.Measure, term.Check, term.Compare, term.Stash}
	if !operand.IsArgument || isElement(operand) {
		harmless = append(harmless, term.Inspect, term.Seek, term.Leave, term.Return, term.Sink, term.Decode, term.Flush)
	}
	refusal := cmp.Or(
		objection(trips, func(other *trip.Trip) string { return a.ObjectionTo(operand, other) }),
		a.obstacle(operand.Site, harmless...),
		unless(!keepsSlash || !t.Relative, "it begins a relative URL, where its slashes would choose the host or the root"),
		unless(!a.edit.IsCalledInOtherBuilds(operand.Site.Pos) || a.isAtHand(t), "a file under another build constraint uses it too"),
		a.bareCopy(t),
	)
	if mayComeBack := !t.IsForServer(); mayComeBack {
		refusal = cmp.Or(refusal, a.oddReader(t))
	}
	if refusal != "" {
		return edit.Refuse(refusal), escaper
	}
	assumption := "the value is never escaped already"
	if inPath(t) && !keepsSlash {
		assumption += ", and no slash in it is meant"
	}
	return a.edit.AddEscaper(operand, escaper).Assuming(assumption), escaper
}

func inPath(t *trip.Trip) bool {
	return t.Place.Part() == place.Path || t.Place == "" || t.Place == place.CopySource
}

// fittingValue is fittingHere, which takes a value that follows a base to begin the path.
func (a *Advisor) fittingValue(t *trip.Trip) place.Place {
	if t.Place == "" {
		return place.Segment
	}
	return a.fittingHere(t)
}

// ObjectionTo returns why an escaper around an operand would spoil a trip through it, or nothing.
func (a *Advisor) ObjectionTo(operand variant.Operand, t *trip.Trip) string {
	operands := t.Operands()
	own := operands[slices.IndexFunc(operands, func(o variant.Operand) bool { return o.Itself() == operand.Itself() })]
	given, caller := t.StateAt(own.Steps), "the code at "+a.where(term.Site{Pos: cmp.Or(own.Site.Via, t.Use.Func)})
	if own.Site.IsImported() {
		caller = "the code at " + a.where(own.Site)
	}
	isEscapedByHand := slices.ContainsFunc(t.Steps, func(s variant.Step) bool { return s.AddsEscapes() || writesForURL(s) })
	switch {
	case len(given.Layers) > 0 && given.Layers[0].Site.Pos.IsValid() && t.PairsOf(given.Layers[0]) == nil:
		return fmt.Sprintf("it is at times escaped already, by %s at %s", given.Layers[0].Site, a.where(given.Layers[0].Site))
	case len(given.Layers) > 0, given.Coding == term.Escaped, isEscapedByHand && !t.IsLiteral():
		return "it is at times escaped already, wholly or in part"
	case slices.Contains(t.Within, own):
		return caller + " makes it of several parts, whose delimiters are meant"
	case t.IsLiteral() && !isOneWord(t.Plain, a.fittingValue(t)):
		return caller + " passes a constant with a delimiter"
	case t.Use.Kind == term.Formatted:
		return "it is also part of a printf format"
	case t.IsLiteral(), t.Root.State == term.Made && t.Root.Kind.Row().Holds == "" && t.Root.Examples == nil:
		return ""
	case slices.ContainsFunc(t.Steps[:own.Steps], variant.Step.IsRebuilding):
		return "it is at times made by code that may escape it"
	case operand.IsArgument && !isElement(operand) && t.IsAll() && !t.Place.IsReadable():
		return "the function that is given it has another use for it"
	}
	for i, step := range t.Steps[own.Steps:] {
		isCarrier := slices.ContainsFunc(t.Layers, t.IsCarrier) && t.Layers[0].Step == own.Steps+i
		switch {
		case step.IsEscaper() && step.Op != term.Lenient && !isCarrier && !isDecodedFirst(t.Steps[own.Steps:own.Steps+i]):
			return fmt.Sprintf("%s would escape it again", step.Site)
		case step.IsReplacement() && step.Site.Pos.IsValid(), step.Op.Cuts() && step.Op != term.Trim && step.Op != term.TrimPrefix && t.IsAll():
			return "it is changed on its way to the URL"
		}
	}
	return ""
}

// isDecodedFirst reports whether the steps are like those of u.Path, err = url.PathUnescape(route).
func isDecodedFirst(steps []variant.Step) bool {
	return slices.ContainsFunc(steps, variant.Step.IsDecoder)
}

// isOneWord reports whether the escaper for a place leaves a constant as it is, but for its spaces, which no URL can hold.
func isOneWord(constant string, dest place.Place) bool {
	withoutSpaces := strings.ReplaceAll(constant, " ", "")
	return dest.Encode(withoutSpaces) == withoutSpaces
}

// isElement reports whether an operand is in the list of a strings.Join, which does nothing else with it.
func isElement(operand variant.Operand) bool { return operand.Site.Symbol.String() == "strings.Join" }
