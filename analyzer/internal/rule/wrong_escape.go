package rule

import (
	"slices"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/fix"
	"github.com/urlencvet/urlencvet/analyzer/internal/text"
	"github.com/urlencvet/urlencvet/analyzer/internal/trip"
)

var wrongEscape = &Rule{
	Doc{
		ID:      "wrong-escape",
		Default: true,
		Summary: "The escaper does not fit the place where its text lands.",
		Why: "`url.QueryEscape` writes a space as `+`, which only a query or form reads as a space. " +
			"`url.PathEscape` keeps `&`, `+`, `=` and `:`, which end or change a query value or a user name. " +
			"MySQL never decodes credentials, so any escaper corrupts them.",
		Bad: `func item(name string) (*http.Response, error) {
	return http.Get("https://shop.example/items/" + url.QueryEscape(name))
}`,
		Good: `func item(name string) (*http.Response, error) {
	return http.Get("https://shop.example/items/" + url.PathEscape(name))
}`,
		Fix: "Yes, if one escaper is right for every use of the text. Where the text also lands elsewhere, " +
			"that is `url.QueryEscape` with `+` replaced by `%20`. An escaper that no receiver undoes is removed only with `-unsafe-fixes`.",
	},
	eachTrip(judgeEscaper),
}

func judgeEscaper(c *checker, t *trip.Trip) (finding, bool) {
	if len(t.Layers) != 1 || !t.Place.IsReadable() || t.Place == text.Fragment || t.Use.State == text.Raw && t.Place != text.Verbatim && !t.Carried {
		return finding{}, false
	}
	layer := t.Layers[0]
	samples := samplesForEscaper(t, layer)
	w, found := t.Witness(t.Place, samples)
	if !found || !c.IsCredible(t, layer.Site) {
		return finding{}, false
	}
	return finding{
		site: layer.Site, other: t.Use.Site,
		what: describe(layer.Site) + " in " + t.Place.Describe(), proof: w.String(),
		fix: func(advice *string) *fix.Change {
			change, place := c.mend.SwapEscaper(t, layer.Site)
			*advice = c.sends(layer.Site.Pos, place, w.Value)
			return change
		},
	}, true
}

// samplesForEscaper returns the values that it is the escaper's job to get through.
func samplesForEscaper(t *trip.Trip, layer trip.Layer) []string {
	isWhole := layer.Place == text.URL || layer.Place == text.Query
	switch {
	case t.Place == text.DSNCredential && !t.IsLiteral() && t.Root.State != text.Made:
		return []string{"a#b"}
	case isWhole && t.Place == text.LinkValue && strings.HasSuffix(layer.Site.Name, ".Encode"):
		return []string{"a b"}
	case layer.Place == text.Address && !t.IsAloneIn(layer):
		return nil // all of the URL was escaped, and this value is merely in it
	case isWhole, t.Place == text.FirstSegment && layer.Place == text.Path:
		return nil
	case layer.Step == trip.FromSource && t.Place.PlusIsSpace() == layer.Place.PlusIsSpace():
		return nil // text from a URL is passed on to the same kind of place
	case t.Place == text.Host && t.Root.Kind == text.Unknown && layer.Place != text.Host:
		return []string{"example.com:8080", "[::1]:8080"}
	case t.Place == text.Host:
		return nil
	}
	samples := t.Samples()
	if t.Place == text.Segment && layer.Place == text.Path {
		samples = slices.DeleteFunc(slices.Clone(samples), func(s string) bool { return strings.Contains(s, "/") })
	}
	if layer.Step != trip.FromSource && t.Steps[layer.Step].Pairs != nil {
		// A replacer that leaves "%" alone is for values that are known to be tame.
		if !slices.Contains(t.Steps[layer.Step].Pairs, "%") {
			return nil
		}
		return slices.DeleteFunc(slices.Clone(samples), func(s string) bool { return !strings.ContainsAny(s, "+&=") })
	}
	return samples
}
