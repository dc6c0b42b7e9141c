package remedy

import (
	"cmp"
	"go/token"
	"slices"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/trip"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/variant"
	"github.com/urlencvet/urlencvet/analyzer/internal/fix/edit"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
)

const notAnOperand = "the value does not join the URL by itself, as an operand of + or a printf verb"

// AddEscaper returns the change that escapes the operand of t, and the place whose escaper it writes.
// Each value of that operand must lack an escaper.
func (a *Advisor) AddEscaper(t *trip.Trip, lacks func(*trip.Trip) bool) (*edit.Change, place.Place) {
	operand, dest := t.Operand, Fitting(t)
	if !operand.Site.Pos.IsValid() {
		return edit.Refuse(notAnOperand), dest
	}
	trips := slices.DeleteFunc(slices.Clone(a.through(operand.Site)), func(t *trip.Trip) bool { return t.Operand.Itself() != operand.Itself() })
	refusal := cmp.Or(
		a.obstacle(operand.Site, term.Show, term.Measure, term.Stash),
		unless(!a.index.IsCompound(operand), "the value there is at times put together, or escaped, elsewhere"),
		unless(a.isAtHand(t) || !a.edit.IsCalledInOtherBuilds(operand.Site.Pos), "a file under another build constraint uses it too"),
		objection(trips, func(t *trip.Trip) string { return cmp.Or(needToStayBare(t, lacks), a.oddReader(t), a.bareCopy(t)) }),
	)
	if refusal != "" {
		return edit.Refuse(refusal), dest
	}
	trips = slices.DeleteFunc(trips, func(t *trip.Trip) bool { return !lacks(t) })
	for _, t := range trips {
		dest = both(dest, a.fittingHere(t))
	}
	return a.edit.AddEscaper(operand, a.edit.EscaperFor(token.NoPos, dest)).Assuming(objection(trips, a.addAssumption)), dest
}

// needToStayBare returns why an escaper around its operand would spoil t.
func needToStayBare(t *trip.Trip, lacks func(*trip.Trip) bool) string {
	later := t.Steps[t.Operand.Steps:]
	switch {
	case t.IsLiteral():
		return unless(isOneWord(t.Literal, place.Anywhere), "the value there is at times a constant with delimiters")
	case t.Root.State == term.Made && t.Root.Site == nil: // a number
		return ""
	case t.Passes(writesForURL):
		return "the value is partly escaped by hand"
	case len(later) > 0 && len(t.Layers) > 0 && t.IsCarrier(t.Layers[0]) && t.Layers[0].Step == t.Operand.Steps && !t.Carried:
		return "" // the URL that it is in has a trip of its own
	}
	return unless(len(later) == 0 && lacks(t), "the value there may at times be escaped already, or has another use")
}

// writesForURL reports whether a step is like strings.ReplaceAll(s, " ", "+").
func writesForURL(step variant.Step) bool {
	for pair := range slices.Chunk(step.Pairs, 2) {
		if strings.ContainsAny(pair[1], "+%&=") {
			return true
		}
	}
	return false
}

// isAtHand reports whether the value of t is got in the very function that puts it in the URL, so that no caller can bring another.
func (a *Advisor) isAtHand(t *trip.Trip) bool {
	source := t.StateAt(t.Operand.Steps).Site
	return a.edit.InOneDeclaration(t.Operand.Site.Pos, source.Pos) || a.edit.InOneDeclaration(t.Operand.Site.Pos, source.Via)
}

// addAssumption returns what must hold for t to bear an escaper, if that is not known.
func (a *Advisor) addAssumption(t *trip.Trip) string {
	const isPlain = "the value is never escaped already"
	switch {
	case (t.Root.Form == term.Unknown || t.Root.State == term.Either) && t.State().Coding != term.Raw, t.IsLiteral() && t.IsPartOfValue, !a.isAtHand(t):
		return isPlain
	case t.Root.State == term.Raw && a.oddWriter(t, twice) != "": // it passes on what another escaped twice
		return isPlain
	case t.Use.Place == place.Body && !t.Use.IsForm:
		return "the body is sent as a form"
	case !isKnownUse(t):
		return "the code that is handed the text decodes it"
	}
	return ""
}

// UseEscapedPath returns the change that reads EscapedPath for the Path at a site. Each use must lack the escapes.
func (a *Advisor) UseEscapedPath(site term.Site, lacks func(*trip.Trip) bool) *edit.Change {
	refusal := cmp.Or(
		a.obstacle(site, term.Show),
		a.objectionAt(site, "decoded path", func(t *trip.Trip) string {
			return cmp.Or(
				unless(lacks(t) && isKnownUse(t), "the path has another use that needs it decoded"),
				// Without its leading slash, a path may read as a scheme.
				unless(!t.Passes(isMoreThanAPlainTrim) && (t.Before != "" || len(t.Steps) == 0), "the path is cut or changed on its way"),
				a.oddWriter(t, twice),
				onwardUse(t),
				a.pathGuard(t),
			)
		}),
	)
	if refusal != "" {
		return edit.Refuse(refusal)
	}
	return a.edit.UseEscapedPath(site.Pos).Assuming("Path holds decoded text, and nothing that guards the receiver goes by it")
}

// isMoreThanAPlainTrim reports whether a step may treat a path and its escaped form differently.
func isMoreThanAPlainTrim(step variant.Step) bool {
	return step.Op != term.TrimPrefix || step.Operand == "" || place.Path.Encode(step.Operand) != step.Operand
}

// pathGuard objects to sending on the escaped path where the package, or an importer, may test the decoded one: the two disagree on %2F.
func (a *Advisor) pathGuard(t *trip.Trip) string {
	if t.IsRedirect() {
		return "" // the client comes back through the guard
	}
	if a.edit.IsImportable(t.Use.Func) {
		return "a caller in another package may check the decoded path"
	}
	for other := range ownTrips(a.index.SideTrips()) {
		isTest := slices.Contains([]term.UseKind{term.Check, term.Compare, term.Measure, term.Inspect, term.Identify}, other.Use.Kind)
		if isTest && other.Root.State == term.Raw && other.Root.Place.Part() == place.Path {
			return "the check at " + a.where(*other.Root.Site) + " goes by the decoded path"
		}
	}
	return ""
}
