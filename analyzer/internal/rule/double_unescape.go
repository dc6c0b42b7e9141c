package rule

import (
	"fmt"
	"slices"

	"github.com/urlencvet/urlencvet/analyzer/internal/fix"
	"github.com/urlencvet/urlencvet/analyzer/internal/flow"
	"github.com/urlencvet/urlencvet/analyzer/internal/text"
	"github.com/urlencvet/urlencvet/analyzer/internal/trip"
)

var doubleUnescape = &Rule{
	Doc{
		ID:      "double-unescape",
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
		Fix: "Only with `-unsafe-fixes`, since some senders escape twice. The decoder is removed with the error handling that is only for it, " +
			"if all its text is decoded already and its result reaches no condition, names no file and is no key.",
	},
	eachTrip(func(c *checker, t *trip.Trip) (finding, bool) {
		if t.IsInput() {
			return judgeSecondDecoder(c, t)
		}
		return judgeParsed(c, t)
	}),
}

const twiceDecoded = `"%2541" is read as "A" and not as "%41", and "100%25" fails`

// decodedBefore returns the origin of t before a step, if it is decoded by then and may hold an escape.
func decodedBefore(t *trip.Trip, end int) (trip.Origin, bool) {
	origin := t.OriginAt(end)
	if origin.State != text.Raw || t.IsLiteral() || t.Root.State == text.Made || t.IsExplained() {
		return origin, false
	}
	sample, ok := replay(t.Steps[origin.Step:end], "%41")
	return origin, ok && sample == "%41"
}

// isDecodedTwice leaves out a loop, which decodes until nothing changes.
func isDecodedTwice(t *trip.Trip) bool {
	origin, decoded := decodedBefore(t, len(t.Steps)-1)
	return decoded && origin.Site != t.LastStep().Site
}

func judgeSecondDecoder(c *checker, t *trip.Trip) (finding, bool) {
	decoder := t.LastStep().Site
	if !isDecodedTwice(t) || c.isOnlyShown(decoder) || c.isFallback(t) {
		return finding{}, false
	}
	return finding{
		site: decoder, other: t.InputOrigin().Site, relation: "decodes text that is already decoded in",
		what: describe(decoder), proof: twiceDecoded, advice: "use the text as it is",
		fix: func(*string) *fix.Change { return c.mend.RemoveDecoder(decoder, isDecodedTwice) },
	}, true
}

// isFallback reports whether the same call, for the same function, also gets text that is not decoded, and so t is its plan B.
func (c *checker) isFallback(t *trip.Trip) bool {
	decoder := t.LastStep().Site
	return slices.ContainsFunc(c.Through(decoder), func(other *trip.Trip) bool {
		isSibling := other.Use != t.Use && other.Use.Func == t.Use.Func
		return isSibling && other.IsInput() && other.LastStep().Site == decoder && !other.IsLiteral() && !isDecodedTwice(other)
	})
}

// decodes reports whether an API that takes escaped text returns its parts, rather than sends it.
func decodes(use *text.Use) bool {
	return use.Kind == text.Take && use.State == text.Escaped && flow.HasWord(use.Site.Name, "parse", "bind", "unquot", "unescap", "decod")
}

// isParsedDecoded reports whether t is all of what a parser gets, and was a text of that kind before it was decoded.
func isParsedDecoded(t *trip.Trip) bool {
	origin, decoded := decodedBefore(t, len(t.Steps))
	if !decoded || !decodes(t.Use) || t.Carried || t.Before != "" || t.After != "" {
		return false
	}
	switch t.Use.Place {
	case text.URL, text.Path:
		// What a path decoder is given was hardly one value; a query decoder's may have been.
		return origin.IsAddress() || origin.Place == "" && origin.Step > 0 && !t.Steps[origin.Step-1].Place.PlusIsSpace()
	case text.Query:
		return origin.Place == text.Query
	}
	return true
}

func judgeParsed(c *checker, t *trip.Trip) (finding, bool) {
	if !isParsedDecoded(t) {
		return finding{}, false
	}
	first := t.OriginAt(len(t.Steps)).Site
	return finding{
		site: first, other: t.Use.Site, relation: "is decoded again by",
		what: "text from " + describe(first), proof: twiceDecoded,
		advice: fmt.Sprintf("give %s the escaped text", t.Use.Site.Name),
		fix:    func(*string) *fix.Change { return c.mend.RemoveDecoderBeforeParser(first, isParsedDecoded) },
	}, true
}
