package rule

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/urlencvet/urlencvet/analyzer/internal/check/excuse"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/trip"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/variant"
	"github.com/urlencvet/urlencvet/analyzer/internal/fix/edit"
	"github.com/urlencvet/urlencvet/analyzer/internal/source/symbol"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
)

var doubleEscape = &Rule{
	Doc{
		ID:      excuse.DoubleEscape,
		Default: true,
		Summary: "Escaped text is escaped again.",
		Why: "`url.Values`, `URL.Path`, `url.UserPassword` and many clients escape text themselves. Given escaped text they turn each `%` into `%25`, " +
			"and the receiver, which decodes once, reads the escapes. A whole URL that is carried in a query needs both layers, and is not reported.",
		Bad: `func search(words string) string {
	q := url.Values{}
	q.Set("q", url.QueryEscape(words))
	return "https://shop.example/find?" + q.Encode()
}`,
		Good: `func search(words string) string {
	q := url.Values{}
	q.Set("q", words)
	return "https://shop.example/find?" + q.Encode()
}`,
		Fix: "Unsafe, since some receivers decode twice: the first escaper is removed. Not before `URL.Path`, where `a/b` would become two segments.",
	},
	func(c *checker) []*suspicion { return judgeEach(c, c.tripsAndShown(), judgeLayers) },
}

func judgeLayers(c *checker, t *trip.Trip) *suspicion {
	switch {
	case len(t.Layers) == 0, t.Use.Kind == term.Decode, t.Use.Kind == term.Formatted:
		return nil
	case len(t.Layers) == 1:
		return judgeEscapedConstant(c, t)
	case t.IsWrittenOut(t.Layers[1]):
		return nil
	}
	return &suspicion{
		site: t.Layers[0].Site, witnesses: stillEscaped(t),
		describe: func(w trip.Witness) finding { return describeLayers(c, t, w) },
	}
}

// stillEscaped returns the values that are not back as they were once the outermost layer is undone.
func stillEscaped(t *trip.Trip) (witnesses []trip.Witness) {
	outermost := t.Layers[len(t.Layers)-1].Place
	for _, sample := range t.Samples() {
		w, ok := t.Send(sample)
		if w.Read, _ = outermost.Decode(w.Sent); ok && w.Read != w.Sent && !strings.EqualFold(w.Read, w.Value) { // the second layer must show
			witnesses = append(witnesses, w)
		}
	}
	slices.SortStableFunc(witnesses, func(a, b trip.Witness) int { return clarity(t, b) - clarity(t, a) })
	return witnesses
}

// clarity ranks how well a witness shows two layers. "a b" is sent as "a%2Bb", which looks like one.
func clarity(t *trip.Trip, w trip.Witness) int {
	switch {
	case t.Layers[0].Place.Encode(w.Value) == w.Value, !strings.Contains(w.Sent, "%25"):
		return 0
	case strings.Contains(w.Sent, "%252F"):
		return 2
	}
	return 1
}

func describeLayers(c *checker, t *trip.Trip, w trip.Witness) finding {
	first, second := t.Layers[0], t.Layers[1]
	f := finding{
		site: first.Site, other: second.Site, relation: "is escaped again by",
		what: calling("", first.Site, ""), proof: w.String(), advice: "remove the first escaper",
		fix: func(*string) *edit.Change { return c.mend.RemoveLayer(t, first.Site) },
	}
	if second.Site.Symbol == symbol.URLPath {
		f.advice = "use JoinPath, or put the plain text in Path and the escaped text in RawPath"
	}
	if first.Step == variant.FromSource {
		f.site, f.other, f.relation = second.Site, first.Site, "escapes text that comes escaped from"
		f.advice = "give it the decoded text"
		f.what, f.fix = calling("", second.Site, ""), noFix("the text comes escaped, and would have to be decoded first")
	}
	return f
}

// judgeEscapedConstant finds url.QueryEscape("a%20b").
func judgeEscapedConstant(c *checker, t *trip.Trip) *suspicion {
	layer := t.Layers[0]
	if !t.IsLiteral() || t.Root.Site == nil || t.IsCarrier(layer) || t.IsWrittenOut(layer) {
		return nil
	}
	plain, isEscaped := unescaped(t.Plain, layer.Place)
	w, ok := t.Send(t.Plain)
	if !isEscaped || !ok || !strings.Contains(w.Sent, "%25") {
		return nil
	}
	return &suspicion{
		site: layer.Site, witnesses: []trip.Witness{w},
		describe: func(trip.Witness) finding { return describeEscapedConstant(c, t, plain) },
	}
}

func describeEscapedConstant(c *checker, t *trip.Trip, plain string) finding {
	escaper := t.Layers[0].Site
	f := finding{
		site: escaper, other: t.Use.Site, what: plainly(escaper.String() + " escapes a constant that is escaped already"),
		proof:  fmt.Sprintf("%q arrives as %q", plain, t.Plain),
		advice: "remove the escaper",
		fix:    func(*string) *edit.Change { return c.mend.RemoveOverConstant(t, escaper) },
	}
	if escaper.IsInHelper() || escaper == t.Use.Site {
		// The helper or API is right for plain text, so the constant should change.
		f.site, f.other, f.relation = *t.Root.Site, escaper, "is escaped again by"
		f.what, f.advice = plainly("an escaped constant"), fmt.Sprintf("write %q", plain)
		f.fix = noFix("only you know whether the constant or the escaper is meant")
	}
	return f
}

// unescaped returns the text that s is the escaped form of, if an escaper writes it just so.
// "100% cotton" is not, nor is "/a%20b" as one value, which is a path that is being carried.
func unescaped(s string, dest place.Place) (string, bool) {
	for _, escaper := range []place.Place{dest, place.Segment, place.QueryValue, place.Anywhere} {
		plain, ok := escaper.Decode(s)
		if ok && strings.Contains(s, "%") && utf8.ValidString(plain) && strings.EqualFold(escaper.Encode(plain), s) {
			return plain, true
		}
	}
	return "", false
}
