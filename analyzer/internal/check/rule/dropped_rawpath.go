package rule

import (
	"cmp"

	"github.com/urlencvet/urlencvet/analyzer/internal/check/excuse"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/trip"
	"github.com/urlencvet/urlencvet/analyzer/internal/source/symbol"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
)

var droppedRawPath = &Rule{
	Doc{
		ID:      excuse.DroppedRawPath,
		Default: true,
		Summary: "The decoded path of a request is passed on in another request, or to a reverse proxy.",
		Why:     "`URL.Path` cannot tell `%2F` from `/`. Without `RawPath` the next server gets one more segment than this one did.",
		Bad: `func relay(r *http.Request) (*http.Response, error) {
	target := url.URL{Scheme: "http", Host: "origin.example", Path: r.URL.Path}
	return http.Get(target.String())
}`,
		Good: `func relay(r *http.Request) (*http.Response, error) {
	target := url.URL{Scheme: "http", Host: "origin.example", Path: r.URL.Path, RawPath: r.URL.RawPath}
	return http.Get(target.String())
}`,
		Fix: "No: a check of the decoded path may have to change too.",
	},
	eachTrip(judgeForwardedPath),
}

func judgeForwardedPath(c *checker, t *trip.Trip) *suspicion {
	isRequestPath := t.Root.IsSourceAt(symbol.URLPath) && t.Root.Origin == term.Requested
	isInPathField := len(t.Layers) == 1 && t.IsWrittenOut(t.Layers[0]) && t.Place.Part() == place.Path
	if !isRequestPath || !isInPathField || !t.IsFetched() {
		return nil
	}
	w, ok := t.Send("a/b")
	if !ok || w.Sent != w.Value {
		return nil
	}
	store := term.Site{Pos: cmp.Or(c.flow.PathStores[t.Root.Site.Pos], t.Root.Site.Pos)} // RawPath is set beside it
	return &suspicion{
		site: *t.Root.Site, witnesses: []trip.Witness{w},
		describe: func(trip.Witness) finding {
			return finding{
				site: *t.Root.Site, stands: store, other: t.Use.Site, what: plainly("the decoded path of a request"),
				proof: `"a%2Fb" is passed on as "a/b"`, advice: "set RawPath too", fix: noFix("a check of the decoded path may have to change too"),
			}
		},
	}
}
