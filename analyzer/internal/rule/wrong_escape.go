package rule

import (
	"fmt"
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
		Fix: "Yes, if one escaper is right for every use of the text. Where the text also lands elsewhere or leaves the package, " +
			"that is `url.QueryEscape` with `+` replaced by `%20`.",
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
	advice := "pass the text as it is"
	if right := rightEscaper(t); right != "" {
		advice = fmt.Sprintf("%s sends %q", fix.EscaperName(right), right.Encode(w.Value))
	}
	return finding{
		site: layer.Site, other: t.Use.Site,
		what: describe(layer.Site) + " in " + t.Place.Describe(), proof: w.String(), advice: advice,
		fixes: func() []*fix.Change { return c.escaperFixes(layer.Site) },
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

// rightEscaper returns the place whose escaper fits where t lands, or nothing if no escaper does.
func rightEscaper(t *trip.Trip) text.Place {
	switch t.Place {
	case text.DSNCredential, text.Verbatim, text.Host:
		return ""
	case text.QueryKey, text.QueryValue, text.FormValue:
		return text.QueryValue
	case text.Path, text.Segment:
		// A colon in a first segment reads as a scheme, and some S3 servers read a plus as a space.
		if !t.Relative && !strings.Contains(t.Before, "s3.") && !strings.Contains(t.Before, "amazonaws") {
			return text.Segment
		}
	}
	return text.Anywhere
}

// escaperFixes returns the changes at an escaper that are right for every use of its text.
func (c *checker) escaperFixes(site text.Site) (changes []*fix.Change) {
	fits := func(place text.Place) bool {
		return c.everyTrip(site, func(t *trip.Trip) bool { return survivesWith(t, site, place) }, text.Compare)
	}
	if fits("") {
		return []*fix.Change{c.edit.RemoveEscaper(site.Pos)}
	}
	for _, place := range []text.Place{text.Segment, text.QueryValue, text.Anywhere} {
		if fits(place) {
			changes = append(changes, c.edit.SwapEscaper(site.Pos, place))
		}
	}
	return changes
}

// survivesWith reports whether t is right with the escaper of a place, or none, at site.
func survivesWith(t *trip.Trip, site text.Site, place text.Place) bool {
	step := t.StepAt(site)
	isLayer := slices.ContainsFunc(t.Layers, func(l trip.Layer) bool { return l.Site.Origin() == site.Origin() })
	switch {
	case !isKnownUse(t) || slices.ContainsFunc(t.Steps[step+1:], dependsOnSpelling):
		return false
	case t.Use.Kind == text.Decode && !isLayer:
		return place == text.Anywhere
	case !isLayer: // inside a URL that is carried as a value, which has a trip of its own
		return true
	case len(t.Layers) > 1:
		return false
	case !t.Place.IsReadable() || t.Place == text.Fragment || step == trip.FromSource:
		return place == text.Anywhere
	}
	right := rightEscaper(t)
	if right == text.Segment && t.Use.Kind != text.Take {
		right = text.Anywhere // code out of sight may put the path anywhere
	}
	return (place == right || place == text.Anywhere && right != "") && !t.Swapped(step, place).Fails()
}

// isKnownUse reports whether it is known that nothing depends on how the text of t is spelled.
func isKnownUse(t *trip.Trip) bool {
	return t.Use.Kind != text.Leave || t.Scheme != "" || t.Place == text.ExtFilename || t.Place == text.Filename ||
		strings.HasPrefix(t.Use.Site.Name, "http.Header.") && t.Place != ""
}

// dependsOnSpelling reports whether a step may keep other bytes if its input is escaped another way.
func dependsOnSpelling(step text.Step) bool {
	return step.Op.Cuts() && step.Operand != "/" && step.Op != text.Trim && step.Op != text.TrimPrefix || step.Op == text.Vetted ||
		slices.ContainsFunc(step.Pairs, func(from string) bool { return trip.Rewrites(step, from) && strings.ContainsAny(from, text.Respelled) })
}
