package rule

import (
	"github.com/urlencvet/urlencvet/analyzer/internal/check/excuse"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/trip"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/variant"
	"github.com/urlencvet/urlencvet/analyzer/internal/fix/edit"
	"github.com/urlencvet/urlencvet/analyzer/internal/source/symbol"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
)

var wrongEscape = &Rule{
	Doc{
		ID:      excuse.WrongEscape,
		Default: true,
		Summary: "The escaper does not fit the place where its text lands.",
		Why: "`url.QueryEscape` writes a space as `+`, which only a query or form reads as a space. " +
			"`url.PathEscape` keeps `&`, `+`, `=` and `:`, which end or change a query value or a user name.",
		Bad: `func item(name string) (*http.Response, error) {
	return http.Get("https://shop.example/items/" + url.QueryEscape(name))
}`,
		Good: `func item(name string) (*http.Response, error) {
	return http.Get("https://shop.example/items/" + url.PathEscape(name))
}`,
		Fix: "Safe. In a path, `+` is replaced by `%20`, unless `-escaper` chooses another call. In a query, `url.PathEscape` becomes `url.QueryEscape`. " +
			"To remove an escaper that nothing undoes is unsafe.",
	},
	eachTrip(judgeEscaper),
}

func judgeEscaper(c *checker, t *trip.Trip) *suspicion {
	if len(t.Layers) != 1 || !t.Place.IsReadable() || t.IsEscapedByAPI() && t.Place != place.Verbatim {
		return nil
	}
	escaper := t.Layers[0].Site
	return &suspicion{
		site: escaper, witnesses: t.Witnesses(t.Place, samplesForEscaper(t)),
		describe: func(w trip.Witness) finding {
			what := calling("", escaper, " is the wrong escaper for "+t.Place.Describe())
			comesEscaped := t.Layers[0].Step == variant.FromSource && escaper.Symbol != symbol.ValuesEncode
			if comesEscaped { // "?next=" + u.EscapedPath()
				what = plainly("text from " + escaper.String() + " is not escaped as it must be for " + t.Place.Describe())
			} else if !t.Place.IsDecoded() {
				what = calling("", escaper, " is never undone in "+t.Place.Describe())
			}
			return finding{
				site: escaper, other: t.Use.Site, what: what, proof: w.String(),
				fix: func(advice *string) *edit.Change {
					change, right := c.mend.SwapEscaper(t, escaper)
					if *advice = c.adviseSwap(t, escaper.Pos, right); comesEscaped && right != "" {
						*advice = "decode it, and " + *advice
					}
					return change
				},
			}
		},
	}
}

// samplesForEscaper returns the values that it is the escaper's job to get through.
func samplesForEscaper(t *trip.Trip) []string {
	layer, usual := t.Layers[0], t.Place.Row().Witnesses
	switch {
	case t.Place == place.Host && (t.Root.Form != term.Unknown || layer.Place == place.Host): // it is a host, or a part of one
		return nil
	case usual != nil && !t.IsLiteral() && t.Root.State != term.Made:
		return usual
	case t.Place == place.LinkValue && layer.Site.Symbol == symbol.ValuesEncode: // "mailto:a@h?" + values.Encode()
		return []string{"a b"}
	case t.Place == place.CopySource && layer.Step == variant.FromSource && layer.Place == place.QueryValue: // the key in an event, as Amazon spells it
		return nil
	case layer.Place == place.URL, layer.Place == place.Query: // it is no one value
		return nil
	}
	return t.Samples()
}
