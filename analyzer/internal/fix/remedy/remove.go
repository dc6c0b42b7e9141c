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

const receiverDecodesOnce = "the receiver decodes once"

// RemoveLayer returns the change that takes away the first of two escapers.
func (a *Advisor) RemoveLayer(faulty *trip.Trip, site term.Site) *edit.Change {
	repair := a.edit.RepairOf(site.Pos)
	return a.removeEscaper(faulty, site, "layer", receiverDecodesOnce, func(t *trip.Trip) string {
		return cmp.Or(needForLayer(t.Without(repair), site), a.secondDecoder(t))
	})
}

// RemoveOverConstant returns the change that takes away the escaper of a constant that is escaped already.
func (a *Advisor) RemoveOverConstant(faulty *trip.Trip, site term.Site) *edit.Change {
	return a.removeEscaper(faulty, site, "constant "+faulty.Root.Str, receiverDecodesOnce, func(t *trip.Trip) string {
		plain, _ := t.Place.Read(t.Plain)
		fits := t.Place.IsReadable() && strings.EqualFold(place.Anywhere.Encode(plain), t.Plain)
		return cmp.Or(
			unless(t.Root.Shape() == faulty.Root.Shape(), "the escaper is also given other text"),
			unless(fits && len(t.Steps) == 1, "the constant is not escaped for this place"),
			a.secondDecoder(t),
		)
	})
}

// removeNeedless returns the change that takes away an escaper whose text is never decoded.
func (a *Advisor) removeNeedless(faulty *trip.Trip, site term.Site) *edit.Change {
	return a.removeEscaper(faulty, site, "needless", "the receiver does not decode the text", func(t *trip.Trip) string {
		switch {
		case Fitting(t) != "" || len(t.Steps) != t.StepAt(site)+1:
			return "its text has another use that needs it"
		case t.Use.Kind == term.Leave, !holdsAnyByte(t):
			return "without it, a value could change the text around it"
		}
		return ""
	})
}

// holdsAnyByte reports whether no value can get out of the place where t lands.
func holdsAnyByte(t *trip.Trip) bool {
	if t.Place == place.DSNCredential { // the user name ends at a colon, and the password only at the last "@"
		return strings.Contains(t.Before, ":") && !place.IsEmbedded(t.Before, t.After)
	}
	return t.Place == place.Verbatim && t.Before+t.After == ""
}

func (a *Advisor) removeEscaper(faulty *trip.Trip, site term.Site, question, assumption string, need func(*trip.Trip) string) *edit.Change {
	if refusal := cmp.Or(a.obstacle(site), a.objectionAt(site, question, need), a.certainCopy(faulty, site)); refusal != "" {
		return edit.Refuse(refusal)
	}
	return a.edit.RemoveEscaper(site.Pos).Assuming(assumption)
}

// needForLayer returns why t needs the escaper at site, unless the next step escapes just that text again.
func needForLayer(t *trip.Trip, site term.Site) string {
	inner := t.StepAt(site)
	outer := inner + 1 + slices.IndexFunc(t.Steps[inner+1:], variant.Step.Changes)
	switch {
	case inner == variant.FromSource || outer == inner || t.Steps[outer].Form != term.Escape || t.Steps[outer].Pairs != nil:
		return "its text has another use that needs it"
	case slices.Contains([]place.Place{place.Path, place.Segments, place.Address}, t.Steps[outer].Place):
		return `without it, "a/b" would become two segments`
	case !t.Rewraps(inner, outer):
		return "its text is joined with other text before the second escaper"
	}
	return flawWithout(t, inner, outer)
}

// flawWithout returns what is wrong with t once only the outer of two escapers is left.
func flawWithout(t *trip.Trip, inner, outer int) string {
	without, left := t.Swapped(inner, ""), t.Steps[outer].Place
	slashed, _ := without.Send("a/b")
	keepsMore := left == place.Segment && t.Steps[inner].Place != place.Segment
	switch {
	case len(without.Layers) > 1:
		return "its text would still be escaped twice"
	case !t.HasLayer(t.Steps[outer].Site): // the decoded copy beside what is sent
		return unless(t.IsInput() || len(t.Layers) == 1 && t.IsCarrier(t.Layers[0]), "its text has another use that needs it")
	case strings.Contains(slashed.Sent, "/") && left != place.Fragment:
		return `without it, "a/b" would become two segments`
	case t.Place.IsReadable() && without.Fails():
		return "the escaper that would be left does not fit the place"
	case keepsMore && t.Use.State != term.Raw: // url.PathEscape(url.QueryEscape(s))
		return "the escaper that would be left lets $&+:=@ through"
	}
	return ""
}
