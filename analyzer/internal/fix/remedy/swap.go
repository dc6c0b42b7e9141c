package remedy

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/trip"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/variant"
	"github.com/urlencvet/urlencvet/analyzer/internal/fix/edit"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
)

// SwapEscaper returns the change at an escaper that is wrong for t, and the place whose escaper is the usual one there.
// That is nothing if the escaper should go.
func (a *Advisor) SwapEscaper(t *trip.Trip, site term.Site) (*edit.Change, place.Place) {
	if Fitting(t) == "" {
		return a.removeNeedless(t, site), ""
	}
	refusal := cmp.Or(
		a.obstacle(site, term.Show, term.Compare, term.Measure, term.Stash),
		a.objectionAt(site, "spelling", func(t *trip.Trip) string { return dependence(t, site) }),
		a.objectionAt(site, "reader", a.oddReader),
		a.certainCopy(t, site),
	)
	if refusal != "" {
		return edit.Refuse(refusal), Fitting(t)
	}
	assumption := cmp.Or(a.objectionAt(site, "assumption", a.swapAssumption), a.possibleCopy(t, site))
	dest := Fitting(t)
	mayKeepPlus := assumption != "" && dest == place.QueryValue // what is out of sight may not read a plus as a space
	if mayKeepPlus || !a.servesAll(site, dest) {
		dest = place.Anywhere
	}
	refusal = a.objectionAt(site, "fails with "+string(dest), func(t *trip.Trip) string {
		return unless(!failsWith(t, site, dest), "no escaper would be right wherever its text goes")
	})
	if refusal != "" {
		return edit.Refuse(refusal), Fitting(t)
	}
	return a.edit.SwapEscaper(site.Pos, dest).Assuming(assumption), dest
}

// servesAll reports whether the escaper for a place is the one for every use of the text at a site.
func (a *Advisor) servesAll(site term.Site, dest place.Place) bool {
	// Have: log.Printf("user=%s", escaped)
	isNoSegment := func(t *trip.Trip) bool { return !strings.Contains(t.Before, "/") }
	if dest == place.Segment && (a.index.IsUsed(site, term.Stash) || slices.ContainsFunc(a.sideTripsBySite()[site.Itself()], isNoSegment)) {
		return false
	}
	other := a.objectionAt(site, "wants other than "+string(dest), func(t *trip.Trip) string {
		switch {
		case t.HasLayer(site):
			return unless(a.fittingHere(t) == dest, "it lands elsewhere")
		case t.IsInput():
			return unless(t.LastStep().Place == dest, "it is decoded otherwise")
		}
		return ""
	})
	return other == ""
}

// dependence returns why a trip needs the text of an escaper spelled as it is.
func dependence(t *trip.Trip, site term.Site) string {
	switch {
	case slices.ContainsFunc(t.Steps[t.StepAt(site)+1:], dependsOnSpelling):
		return "its text is cut or changed by how it is spelled"
	case t.HasLayer(site) && len(t.Layers) > 1:
		return "its text is also escaped twice"
	}
	return ""
}

// dependsOnSpelling reports whether a step may keep other bytes if its input is escaped another way.
func dependsOnSpelling(step variant.Step) bool {
	if step.Op.Cuts() {
		isAtUnknownByte := step.Op == term.Match || step.Operand == "" && step.Op != term.Trim && step.Op != term.TrimPrefix
		return isAtUnknownByte || strings.ContainsAny(step.Operand, place.Respelled)
	}
	rewritesEscape := func(from string) bool { return step.Rewrites(from) && strings.ContainsAny(from, place.Respelled) }
	return step.Op == term.Checked || step.Op == term.Rebuilt || slices.ContainsFunc(step.Pairs, rewritesEscape)
}

// failsWith reports whether t loses a value with the escaper of a place at site.
func failsWith(t *trip.Trip, site term.Site, dest place.Place) bool {
	step := t.StepAt(site)
	switch {
	case !t.HasLayer(site), !t.Place.IsReadable(), t.Place == place.Fragment, step == variant.FromSource:
		return false
	case Fitting(t) == "":
		return true
	}
	return t.Swapped(step, dest).Fails()
}

// swapAssumption returns what must hold for t to bear another spelling, if that is not known.
func (a *Advisor) swapAssumption(t *trip.Trip) string {
	switch {
	case !isKnownUse(t) && len(t.Layers) > 0:
		return "the code that is handed the text decodes it, and does not store it as it is spelled"
	case t.IsLiteral() && t.Literal != t.Plain && a.edit.CountLiterals(t.Literal) > 0:
		return fmt.Sprintf("the literal %q elsewhere does not stand for this text", t.Literal)
	}
	return ""
}
