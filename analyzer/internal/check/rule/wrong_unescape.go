package rule

import (
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/check/excuse"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/trip"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/variant"
	"github.com/urlencvet/urlencvet/analyzer/internal/fix/edit"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
)

var wrongUnescape = &Rule{
	Doc{
		ID:      excuse.WrongUnescape,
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
		Fix: "Unsafe, since clients depend on how a server decodes: the decoder is swapped.",
	},
	eachTrip(judgeDecoder),
}

func judgeDecoder(c *checker, t *trip.Trip) *suspicion {
	if !t.IsInput() || t.IsLiteral() || t.Root.State == term.Made {
		return nil
	}
	origin := t.InputState()
	if origin.ReadAs() == "" {
		return nil
	}
	return &suspicion{
		site: t.LastStep().Site, from: origin, witnesses: misread(t.Steps[origin.Step:], origin.ReadAs()),
		describe: func(w trip.Witness) finding { return describeDecoder(c, t.LastStep().Site, origin, w) },
	}
}

// misread returns the values from a place that the steps, the last of which is a decoder, get wrong.
func misread(steps []variant.Step, from place.Place) (witnesses []trip.Witness) {
	for _, value := range []string{"a+b", "a b"} {
		sent := from.Encode(value)
		if read, met, ok := trip.Replay(steps, sent); ok && !strings.EqualFold(read, value) {
			witnesses = append(witnesses, trip.Witness{Value: value, Sent: sent, Read: read, Met: met})
		}
	}
	return witnesses
}

func describeDecoder(c *checker, decoder term.Site, origin variant.State, w trip.Witness) finding {
	right := origin.ReadAs()
	f := finding{
		site: decoder, other: origin.Site, relation: "from",
		what: calling("", decoder, " is the wrong decoder for "+right.Describe()), proof: w.String(),
		advice: "use " + c.edit.DecoderFor(decoder.Pos, right),
		fix:    func(*string) *edit.Change { return c.mend.SwapDecoder(decoder, right, c.wantsDecoderOf(right)) },
	}
	if origin.Coding == term.Either {
		f.advice += ", or none if the router decodes"
	}
	return f
}

// wantsDecoderOf returns a test of whether an input is misread, and sure to be escaped for a place with the same decoder.
func (c *checker) wantsDecoderOf(right place.Place) func(*trip.Trip) bool {
	isMisread := c.isFaulty(excuse.WrongUnescape, judgeDecoder)
	return func(t *trip.Trip) bool {
		origin := t.InputState()
		return isMisread(t) && origin.Coding == term.Escaped && origin.ReadAs().PlusIsSpace() == right.PlusIsSpace()
	}
}
