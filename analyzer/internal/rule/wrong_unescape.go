package rule

import (
	"fmt"
	"go/token"
	"slices"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/fix"
	"github.com/urlencvet/urlencvet/analyzer/internal/text"
	"github.com/urlencvet/urlencvet/analyzer/internal/trip"
)

var wrongUnescape = &Rule{
	Doc{
		ID:      "wrong-unescape",
		Default: true,
		Summary: "The decoder does not fit the place that its text came from.",
		Why: "Only in a query or form does `+` stand for a space. `url.QueryUnescape` destroys the plus signs of a path, " +
			"a password or a data URL, and `url.PathUnescape` leaves the spaces of a query value as `+`.",
		Bad: `func page(r *http.Request) (string, error) {
	return url.QueryUnescape(r.URL.EscapedPath())
}`,
		Good: `func page(r *http.Request) (string, error) {
	return url.PathUnescape(r.URL.EscapedPath())
}`,
		Fix: "Yes, if all the text that reaches the decoder wants the other one. Not for a router's parameter that may be decoded already.",
	},
	eachTrip(judgeDecoder),
}

func judgeDecoder(c *checker, t *trip.Trip) (finding, bool) {
	origin, w, found := misread(t)
	if !found {
		return finding{}, false
	}
	decoder := lastStep(t)
	// A test may well try one decoder on the output of another escaper.
	if c.isOnlyShown(decoder.Site) || origin.Step > 0 && text.InTest(c.fset, origin.Site.Pos) {
		return finding{}, false
	}
	right := "url.PathUnescape"
	if !decoder.Place.PlusIsSpace() {
		right = "url.QueryUnescape"
	}
	advice := fmt.Sprintf("%s gives %q", right, w.Value)
	if origin.State == text.Either {
		advice += ", and is needed only if the router does not decode"
	}
	proof := fmt.Sprintf("%q is decoded as %q", w.Sent, w.Read)
	if w.Sent != w.Value {
		proof = w.String()
	}
	return finding{
		site: decoder.Site, other: origin.Site, relation: "from",
		what:  describe(decoder.Site) + " of " + origin.ReadAs().Describe(),
		proof: proof, advice: advice,
		fixes: func() []*fix.Change {
			return only(c.everyInput(decoder.Site, token.NoPos, func(t *trip.Trip) bool {
				origin, _, found := misread(t)
				return found && origin.State == text.Escaped
			}), c.edit.SwapDecoder, decoder.Site)
		},
	}, true
}

func lastStep(t *trip.Trip) text.Step { return t.Steps[len(t.Steps)-1] }

// isInput reports whether t is text that a decoder is given.
func isInput(t *trip.Trip) bool {
	return t.Use.Kind == text.Decode && !t.Carried && len(t.Steps) > 0 && lastStep(t).Kind == text.Unescape
}

// misread returns a value that the decoder at the end of t gets wrong.
func misread(t *trip.Trip) (trip.Origin, trip.Witness, bool) {
	if !isInput(t) || t.IsLiteral() || t.Root.State == text.Made {
		return trip.Origin{}, trip.Witness{}, false
	}
	origin := t.OriginAt(len(t.Steps) - 1)
	place := origin.ReadAs()
	for _, value := range []string{"a+b", "a b"} {
		sent := place.Encode(value)
		if read, ok := replay(t.Steps[origin.Step:], sent); ok && place != "" && !strings.EqualFold(read, value) {
			return origin, trip.Witness{Value: value, Sent: sent, Read: read}, true
		}
	}
	return origin, trip.Witness{}, false
}

// replay returns what the steps make of a sample, and false if it does not get through them.
func replay(steps []text.Step, sample string) (string, bool) {
	for _, step := range steps {
		var ok bool
		if sample, ok = step.Apply(sample); !ok {
			return "", false
		}
	}
	return sample, true
}

// isOnlyShown reports whether all that becomes of a decoder's result is a log line, an error or a test of what it holds.
func (c *checker) isOnlyShown(decoder text.Site) bool {
	return c.IsOnlyLookedAt(decoder) && !slices.ContainsFunc(c.Through(decoder), func(t *trip.Trip) bool { return !isInput(t) })
}

// everyInput reports whether all the text that a decoder is given passes a test, or is
// a constant that no decoder changes, and the result names no file and is no key.
// None of it may have been prepared for this decoder, except by a replacement that is removed with it.
func (c *checker) everyInput(decoder text.Site, removed token.Pos, ok func(*trip.Trip) bool) bool {
	if decoder.In != "" || c.flow.Incomplete || c.IsUsed(decoder, text.Identify) {
		return false
	}
	return !slices.ContainsFunc(c.Through(decoder), func(t *trip.Trip) bool {
		isPlain := t.IsLiteral() && !strings.ContainsAny(t.Plain, "%+")
		isPrepared := slices.ContainsFunc(t.Without(removed).Steps, addsEscapes)
		return isInput(t) && t.Use.Binds(decoder, c.fset) && lastStep(t).Site.Origin() == decoder.Origin() && !isPlain && (isPrepared || !ok(t))
	})
}
