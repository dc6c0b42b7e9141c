package rule

import (
	"fmt"
	"slices"
	"strings"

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
		Fix: "Yes, the first escaper is removed if every use escapes its text again. Not before `URL.Path`, where `a/b` would become " +
			"two segments, and not in directly nested calls, which are sometimes meant.",
	},
	eachTrip(judgeLayers),
}

func judgeLayers(c *checker, t *trip.Trip) (finding, bool) {
	if len(t.Layers) < 2 || t.IsExplained() || t.Use.Kind == text.Decode || t.Use.Kind == text.Formatted {
		return finding{}, false
	}
	first, second := t.Layers[0], t.Layers[1]
	if t.Steps[second.Step].Op == text.Written {
		return finding{}, false // the slot that held the text is judged
	}
	if t.IsLiteral() && text.InTest(c.fset, second.Site.Pos) && t.Use.Site != second.Site {
		return finding{}, false // a test's way of writing a fixture
	}
	// A loop meets the same call again. Without a place, the text may be anything, such as a signature's input.
	if first.Site == second.Site || t.Place == "" && !t.IsCertain() || !c.IsCredible(t, first.Site) || c.isUndone(first.Site) {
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
		fixes: func() []*fix.Change {
			repair := c.edit.RepairOf(first.Site.Pos)
			safe := c.everyTrip(first.Site, func(t *trip.Trip) bool { return isRedundant(t.Without(repair), first.Site) })
			return only(safe, c.edit.RemoveEscaper, first.Site)
		},
	}
	if second.Site.Name == "url.URL.Path" {
		f.advice += ", so use JoinPath, or give Path the plain text and RawPath the escaped"
	}
	if first.Step == trip.FromSource {
		f.site, f.other, f.relation = second.Site, first.Site, "escapes text that is already escaped in"
		f.what, f.fixes = describe(second.Site), nil
	}
	return f, true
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

// isUndone reports whether the code decodes what it escaped twice.
func (c *checker) isUndone(site text.Site) bool {
	return slices.ContainsFunc(c.Through(site), func(t *trip.Trip) bool {
		return t.Use.Kind == text.Decode && len(t.Layers) > 0 && t.Layers[0].Site.Origin() == site.Origin()
	})
}

// isRedundant reports whether t is right without the escaper at site, and no value gains a way to change a path.
func isRedundant(t *trip.Trip, site text.Site) bool {
	if len(t.Layers) != 2 || t.Layers[0].Site.Origin() != site.Origin() || t.Layers[0].Step == trip.FromSource {
		return false
	}
	first, second := t.Layers[0], t.Layers[1]
	if second.Place == text.Path || t.Steps[second.Step].Pairs != nil || slices.ContainsFunc(t.Steps[first.Step+1:second.Step], isMoreThanATest) {
		return false
	}
	// The first escape may keep the value apart from others, or keep in a slash that the second lets out.
	without, outer := t.Swapped(first.Step, ""), t.Steps[second.Step]
	inner, around := t.Steps[first.Step], outer.Before+outer.After
	separates := strings.ContainsAny(around, ",;&=/|") || strings.Count(around, text.HoleMark) > strings.Count(inner.Before+inner.After, text.HoleMark)
	if _, sent, _ := without.Send("a/b"); separates || strings.Contains(sent, "/") && second.Place != text.Fragment {
		return false
	}
	return !t.Place.IsReadable() || !without.Fails()
}

// isMoreThanATest reports whether a step may change text.
func isMoreThanATest(step text.Step) bool {
	return step.Kind != text.Edit || step.Op != 0 && !step.Op.Narrows()
}
