package rule

import (
	"fmt"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/check/excuse"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/trip"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/variant"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
)

var escapedStructure = &Rule{
	Doc{
		ID:      excuse.EscapedStructure,
		Default: true,
		Summary: "A whole URL, route or query is escaped as one value, and then used as that URL, route or query.",
		Why: "An escaper for one value also escapes the delimiters, so the receiver sees a single name with no parts. " +
			"`JoinPath` and `URL.Path` do that to a query that is written into them.",
		Bad: `func rounds(season string) (*http.Response, error) {
	return http.Get("https://league.example/rounds?" + url.QueryEscape("season="+season+"&page=1"))
}`,
		Good: `func rounds(season string) (*http.Response, error) {
	return http.Get("https://league.example/rounds?season=" + url.QueryEscape(season) + "&page=1")
}`,
		Fix: "None.",
	},
	eachTrip(judgeStructure),
}

func judgeStructure(_ *checker, t *trip.Trip) *suspicion {
	if s := judgeQueryInPath(t); s != nil {
		return s
	}
	layer, isWrapped := wrappingLayer(t)
	if !isWrapped {
		return nil
	}
	whole := wrapped(t, layer.Step)
	structure := lostStructure(t, whole)
	if structure == "" {
		return nil
	}
	return &suspicion{
		site: layer.Site, witnesses: flattened(t, layer, whole),
		describe: func(w trip.Witness) finding {
			return finding{
				site: layer.Site, other: t.Use.Site,
				what:   calling("", layer.Site, " escapes a whole "+structure),
				proof:  fmt.Sprintf("%q is sent as %q", w.Value, w.Sent),
				advice: "escape each value instead",
				fix:    noFix("each value inside needs an escaper of its own"),
			}
		},
	}
}

// judgeQueryInPath finds url.JoinPath(base, "people?max=10"), and the same in URL.Path.
func judgeQueryInPath(t *trip.Trip) *suspicion {
	route, query, _ := strings.Cut(t.Plain, "?")
	if strings.Contains(route, "://") { // a parser of its own keeps only a relative URL in Path, on a branch that is not told apart
		return nil
	}
	takesPath := t.IsPathOnly() && (t.IsEscapedByAPI() || strings.HasSuffix(t.Sink().Member(), "JoinPath"))
	if !takesPath || !t.IsLiteral() || t.Root.Site == nil || !place.StartsWithKey(query) || t.Passes(func(s variant.Step) bool { return s.Op.Cuts() }) {
		return nil
	}
	return &suspicion{
		site: t.Use.Site, witnesses: []trip.Witness{{Value: t.Plain, Sent: place.Path.Encode(t.Plain)}},
		describe: func(w trip.Witness) finding {
			return finding{
				site: *t.Root.Site, other: t.Use.Site, what: plainly("a query is given as part of a path"),
				proof:  fmt.Sprintf("%q is sent as %q", w.Value, w.Sent),
				advice: "add the query apart from the path", fix: noFix("the query has to be added another way"),
			}
		},
	}
}

// wrappingLayer returns the outermost layer if it is that of an escaper for one value, and t begins what that was given.
func wrappingLayer(t *trip.Trip) (layer variant.Layer, ok bool) {
	// S3 decodes a copy source before it looks for the slash.
	if len(t.Layers) == 0 || t.Use.State == term.Raw || t.Carried || t.Use.Place == place.CopySource {
		return layer, false
	}
	layer = t.Layers[len(t.Layers)-1]
	return layer, layer.Step != variant.FromSource && layer.Place.IsForOneValue() && t.Steps[layer.Step].Before == ""
}

// flattened returns an example of the whole text as a witness, unless later steps give it back its delimiters.
func flattened(t *trip.Trip, layer variant.Layer, whole string) []trip.Witness {
	example := strings.NewReplacer(place.HoleMark, "x", place.GapMark, "x").Replace(whole)
	sent := layer.Place.Encode(example)
	for _, step := range t.Steps[layer.Step+1:] {
		sent, _ = step.Apply(sent)
	}
	if keepsDelimiters(example, sent) {
		return nil
	}
	return []trip.Witness{{Value: example, Sent: sent}}
}

// wrapped returns the skeleton of all that a step escaped.
func wrapped(t *trip.Trip, step int) string {
	const exampleURL = "https://example.com/a"
	origin, rest := t.StateAt(step), t.Steps[step].After
	switch isWhole := origin.Coding == term.Escaped && origin.Whole; {
	case t.IsLiteral():
		return t.Plain + rest
	case isWhole && origin.Place == place.URL: // url.QueryEscape(u.String())
		return exampleURL + rest
	case isWhole && origin.Place == place.Query: // url.QueryEscape(values.Encode())
		return "a=1&b=2" + rest
	case t.Root.Form == term.Unknown && t.IsFetched() && t.IsAll() && rest == "": // http.Get(url.QueryEscape(s))
		return exampleURL
	}
	return place.HoleMark + rest
}

// lostStructure returns what the escaped text is, if it is used as just that.
func lostStructure(t *trip.Trip, whole string) string {
	isURL := strings.Contains(whole, "://")
	beginsURL := t.Use.Kind == term.Sink && t.Use.Place == place.URL && t.Before == ""
	switch {
	case place.StartsWithKey(strings.TrimPrefix(whole, "?")) && (beginsURL || beginsQuery(t, whole)):
		return "query"
	case isURL && beginsURL:
		return "URL"
	case isURL: // a proxy takes one in its path
		return ""
	case beginsURL && isRoute(whole, 1), followsBase(t) && isRoute(whole, 2), followsHost(t) && strings.HasPrefix(whole, "/"):
		return "route"
	}
	return ""
}

func beginsQuery(t *trip.Trip, whole string) bool {
	isForm := t.Use.Place == place.Body && t.Before == "" && strings.Contains(whole, "&")
	return isForm || t.Place == place.Query && t.Preceding == ""
}

// followsBase reports whether the text is like base + "/" + s, with no more segments.
func followsBase(t *trip.Trip) bool {
	mayBePath := t.Place == place.Path || t.Place == place.PlusPath || t.Place == "" || t.Place == place.Host
	isAllOfPath := strings.Trim(t.Preceding, place.HoleMark+"/") == "" && !strings.Contains(t.After, "/")
	return t.IsCertain() && mayBePath && isAllOfPath
}

// followsHost reports whether the text is like "https://" + host + s.
func followsHost(t *trip.Trip) bool {
	return t.Scheme != "" && t.Place == "" && !strings.Contains(t.Preceding, "/")
}

// isRoute reports whether a skeleton has a word of its own, and a query or that many slashes.
func isRoute(skeleton string, slashes int) bool {
	_, query, _ := strings.Cut(skeleton, "?")
	return strings.Trim(skeleton, place.HoleMark+"/") != "" && (strings.Count(skeleton, "/") >= slashes || place.StartsWithKey(query))
}

// keepsDelimiters reports whether sent has as many delimiters as plain.
func keepsDelimiters(plain, sent string) bool {
	for _, delimiter := range []string{"/", "?", "=", "&"} {
		if strings.Count(plain, delimiter) > strings.Count(sent, delimiter) {
			return false
		}
	}
	return true
}
