package rule

import (
	"fmt"
	"go/token"

	"github.com/urlencvet/urlencvet/analyzer/internal/check/excuse"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/trip"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/variant"
	"github.com/urlencvet/urlencvet/analyzer/internal/fix/edit"
)

var doubleUnescape = &Rule{
	Doc{
		ID:      excuse.DoubleUnescape,
		Default: true,
		Summary: "Decoded text is decoded again.",
		Why: "`URL.Path`, `Query`, `FormValue` and `PathValue` are decoded already, and `url.Parse` decodes what it is given. " +
			"A second decoder fails on `100%`, turns `%41` into `A`, and lets `%252e%252e` past a check for `..`.",
		Bad: `func tag(r *http.Request) (string, error) {
	return url.PathUnescape(r.PathValue("tag"))
}`,
		Good: `func tag(r *http.Request) (string, error) {
	return r.PathValue("tag"), nil
}`,
		Fix: "Unsafe, since some senders escape twice: the decoder is removed, if its result is only logged, written or sent.",
	},
	eachTrip(judgeDecodings),
}

const twiceDecoded = `"%41" arrives as "A"`

func judgeDecodings(c *checker, t *trip.Trip) *suspicion {
	switch {
	case t.IsLiteral(), t.Root.State == term.Made:
		return nil
	case t.IsInput():
		return judgeSecondDecoder(c, t)
	case t.IsParsed() && t.IsAll() && !t.Carried:
		return judgeParsed(c, t)
	}
	return nil
}

// keptEscape returns as a witness a decoded value that still holds an escape, if one comes out of the steps since its decoder.
func keptEscape(steps []variant.Step) []trip.Witness {
	const value = "%41"
	if out, met, ok := trip.Replay(steps, value); ok && out == value {
		return []trip.Witness{{Value: value, Met: met}}
	}
	return nil
}

func judgeSecondDecoder(c *checker, t *trip.Trip) *suspicion {
	origin, decoder := t.InputState(), t.LastStep().Site
	if origin.Coding != term.Raw {
		return nil
	}
	return &suspicion{
		site: decoder, from: origin, witnesses: keptEscape(t.Steps[origin.Step : len(t.Steps)-1]),
		describe: func(trip.Witness) finding {
			return finding{
				site: decoder, other: origin.Site, relation: "decodes text that comes decoded from",
				what: calling("", decoder, ""), proof: twiceDecoded, advice: "remove this decoder",
				fix: func(*string) *edit.Change {
					return c.mend.RemoveDecoder(decoder, c.isFaulty(excuse.DoubleUnescape, judgeDecodings))
				},
			}
		},
	}
}

func judgeParsed(c *checker, t *trip.Trip) *suspicion {
	origin := t.State()
	if origin.Coding != term.Raw {
		return nil
	}
	return &suspicion{
		site: origin.Site, from: origin, witnesses: keptEscape(t.Steps[origin.Step:]),
		describe: func(trip.Witness) finding { return describeParsed(c, t, origin) },
	}
}

func describeParsed(c *checker, t *trip.Trip, origin variant.State) finding {
	f := finding{
		site: origin.Site, other: t.Use.Site, relation: "is decoded again by",
		what: calling("", origin.Site, ""), proof: twiceDecoded, advice: fmt.Sprintf("give %s the escaped text", t.Sink()),
		fix: noFix("what is parsed may be checked, and the check would then meet other text"),
	}
	if origin.Step == 0 { // url.Parse(r.URL.Path), where the read is right for all else
		f.stands, f.other, f.relation = c.parserToChange(t.Use.Site), origin.Site, "decodes text that comes decoded from"
		f.what = calling("", t.Use.Site, "")
	}
	return f
}

var decodedAndParsed = &trip.Question{Picks: func(t *trip.Trip, _ term.Site) bool {
	return t.IsParsed() && t.IsAll() && !t.IsLiteral() && t.State().Coding == term.Raw
}}

// parserToChange returns the call of the helper that holds a parser, or the parser itself if many callers give it decoded text.
func (c *checker) parserToChange(parser term.Site) term.Site {
	callers := map[token.Pos]bool{}
	for _, t := range c.index.Ask(decodedAndParsed, term.Site{}) {
		if t.Use.Site.Itself() == parser.Itself() {
			callers[t.Use.Site.Via] = true
		}
	}
	if len(callers) > fewCallers {
		return parser.Itself()
	}
	return caller(parser)
}
