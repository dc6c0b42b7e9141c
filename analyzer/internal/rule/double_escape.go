package rule

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/urlencvet/urlencvet/analyzer/internal/fix"
	"github.com/urlencvet/urlencvet/analyzer/internal/text"
	"github.com/urlencvet/urlencvet/analyzer/internal/trip"
)

var doubleEscape = &Rule{
	Doc{
		ID:      "double-escape",
		Default: true,
		Summary: "Escaped text is escaped again.",
		Why: "`url.Values`, `URL.Path`, `url.UserPassword` and many clients take plain text and escape it themselves. " +
			"Given escaped text they turn each `%` into `%25`, and the receiver, which decodes once, reads the escapes. " +
			"Two escapers on one value are reported wherever the text goes, unless it is signed or the package decodes twice, " +
			"and so is one escaper on a constant that is escaped already. " +
			"A whole URL or query that is carried as one value needs both layers, and is not reported.",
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
		Fix: "Only with `-unsafe-fixes`, since some receivers decode twice. The first escaper is removed if every use escapes just its text again, " +
			"but not before `URL.Path`, where `a/b` would become two segments.",
	},
	func(c *checker) []finding {
		return judgeEach(c, slices.Concat(c.Trips, c.ShownWithLayers()), judgeLayers)
	},
}

func judgeLayers(c *checker, t *trip.Trip) (finding, bool) {
	if len(t.Layers) == 0 || t.IsExplained() || t.Use.Kind == text.Decode || t.Use.Kind == text.Formatted {
		return finding{}, false
	}
	if len(t.Layers) == 1 {
		return judgeEscapedConstant(c, t)
	}
	first, second := t.Layers[0], t.Layers[1]
	if t.Steps[second.Step].Op == text.Written {
		return finding{}, false // the slot that held the text is judged
	}
	if t.IsLiteral() && text.InTest(c.fset, second.Site.Pos) && t.Use.Site != second.Site {
		return finding{}, false // a test's way of writing a fixture
	}
	// A loop meets the same call again.
	if first.Site == second.Site || t.Place == "" && !t.IsCertain() && !c.needsNoPlace(t) || !c.IsCredible(t, first.Site) {
		return finding{}, false
	}
	w, found := twiceEscaped(t)
	if !found {
		return finding{}, false
	}
	f := finding{
		site: first.Site, other: second.Site, relation: "is escaped again by",
		what: "text from " + describe(first.Site), proof: w.String(),
		advice: fmt.Sprintf("escaping once sends %q", second.Place.Encode(w.Value)),
		fix:    func(*string) *fix.Change { return c.mend.RemoveLayer(t, first.Site) },
	}
	if second.Site.Name == "url.URL.Path" {
		f.advice += ", so use JoinPath, or give Path the plain text and RawPath the escaped"
	}
	if first.Step == trip.FromSource {
		f.site, f.other, f.relation = second.Site, first.Site, "escapes text that is already escaped in"
		f.what, f.fix = describe(second.Site), noFix("the text was escaped for another place, and has to be decoded first")
	}
	return f, true
}

// needsNoPlace reports whether t is one value under two escapers, which is wrong wherever it goes unless the package undoes both.
func (c *checker) needsNoPlace(t *trip.Trip) bool {
	first, second := t.Layers[0], t.Layers[1]
	isDirect := first.Step != trip.FromSource && first.Place.IsForOneValue() && second.Place.IsForOneValue()
	return isDirect && t.Rewraps(first.Step, second.Step) && !t.Use.InTest && !c.undoesTwoLayers()
}

// decodesTwice reports whether t is the input of a decoder, and was decoded before.
func decodesTwice(t *trip.Trip) bool {
	isDecoder := func(step text.Step) bool { return step.Kind == text.Unescape }
	if !t.IsInput() || t.Use.InTest {
		return false
	}
	return t.InputOrigin().State == text.Raw || slices.ContainsFunc(t.Steps[:len(t.Steps)-1], isDecoder)
}

// judgeEscapedConstant finds url.QueryEscape("a%20b").
func judgeEscapedConstant(c *checker, t *trip.Trip) (finding, bool) {
	layer := t.Layers[0]
	if !t.IsLiteral() || t.Root.Site == nil || layer.Carrier || t.Steps[layer.Step].Op == text.Written || t.Use.InTest {
		return finding{}, false
	}
	plain, isEscaped := unescaped(t.Plain, layer.Place)
	_, sent, ok := t.Send(t.Plain)
	if !isEscaped || !ok || !strings.Contains(sent, "%25") || t.Place == "" && !t.IsCertain() || !c.IsCredible(t, layer.Site) {
		return finding{}, false
	}
	f := finding{
		site: layer.Site, other: t.Use.Site, what: describe(layer.Site) + " of a constant that is escaped already",
		proof:  fmt.Sprintf("%q is sent as %q and read as %q, not as %q", t.Plain, sent, t.Plain, plain),
		advice: fmt.Sprintf("escaping once sends %q", t.Plain),
		fix:    func(*string) *fix.Change { return c.mend.RemoveOverConstant(t, layer.Site) },
	}
	if layer.Site.In != "" || layer.Site.Via.IsValid() || t.Use.Site == layer.Site {
		// The helper or API is right for plain text, so the constant should change.
		f.site, f.other, f.relation = *t.Root.Site, layer.Site, "is escaped again by"
		f.what, f.advice = "a constant that is escaped already", fmt.Sprintf("write %q", plain)
		f.fix = noFix("only you know whether the constant or the escaper is meant")
	}
	return f, true
}

// unescaped returns the text that s is the escaped form of, if an escaper writes it just so.
// "100% cotton" is not, nor is "/a%20b" as one value, which is a path that is being carried.
func unescaped(s string, place text.Place) (string, bool) {
	for _, escaper := range []text.Place{place, text.Segment, text.QueryValue, text.Anywhere} {
		plain, ok := escaper.Decode(s)
		if ok && strings.Contains(s, "%") && utf8.ValidString(plain) && strings.EqualFold(escaper.Encode(plain), s) {
			return plain, true
		}
	}
	return "", false
}

// twiceEscaped returns a value that is still escaped after the outermost layer is undone.
func twiceEscaped(t *trip.Trip) (trip.Witness, bool) {
	outermost := t.Layers[len(t.Layers)-1].Place
	for _, sample := range t.Samples() {
		if value, sent, ok := t.Send(sample); ok {
			if read, _ := outermost.Decode(sent); !strings.EqualFold(read, value) {
				return trip.Witness{Value: value, Sent: sent, Read: read}, true
			}
		}
	}
	return trip.Witness{}, false
}
