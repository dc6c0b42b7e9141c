package rule

import (
	"fmt"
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
		Fix: "Only with `-unsafe-fixes`, since clients depend on how a server decodes. All the text that reaches the decoder must want the other one, " +
			"so not for a router's parameter that may be decoded already.",
	},
	eachTrip(judgeDecoder),
}

func judgeDecoder(c *checker, t *trip.Trip) (finding, bool) {
	origin, w, found := misread(t)
	if !found {
		return finding{}, false
	}
	decoder := t.LastStep()
	// A test may well try one decoder on the output of another escaper.
	if c.isOnlyShown(decoder.Site) || origin.Step > 0 && text.InTest(c.fset, origin.Site.Pos) {
		return finding{}, false
	}
	if origin.Step > 0 && c.isSentFor(origin.Site, decoder.Place) {
		return finding{}, false
	}
	advice := fmt.Sprintf("%s gives %q", c.edit.DecoderFor(decoder.Site.Pos, origin.ReadAs()), w.Value)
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
		fix: func(*string) *fix.Change {
			return c.mend.SwapDecoder(decoder.Site, origin.ReadAs(), func(t *trip.Trip) bool {
				other, _, found := misread(t)
				return found && other.State == text.Escaped && other.ReadAs().PlusIsSpace() == origin.ReadAs().PlusIsSpace()
			})
		},
	}, true
}

// isSentFor reports whether the text of an escaper also lands in a place that a decoder fits. Then the escaper is at fault.
func (c *checker) isSentFor(escaper text.Site, decoder text.Place) bool {
	return slices.ContainsFunc(c.Through(escaper), func(t *trip.Trip) bool {
		return t.HasLayer(escaper) && t.Place.IsReadable() && t.Use.State != text.Raw && t.Place.PlusIsSpace() == decoder.PlusIsSpace()
	})
}

// misread returns a value that the decoder at the end of t gets wrong.
func misread(t *trip.Trip) (trip.Origin, trip.Witness, bool) {
	if !t.IsInput() || t.IsLiteral() || t.Root.State == text.Made {
		return trip.Origin{}, trip.Witness{}, false
	}
	origin := t.InputOrigin()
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
	return c.IsOnlyLookedAt(decoder) && !slices.ContainsFunc(c.Through(decoder), func(t *trip.Trip) bool { return !t.IsInput() })
}
