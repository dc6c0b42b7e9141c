package rule

import (
	"cmp"
	"regexp"
	"slices"

	"github.com/urlencvet/urlencvet/analyzer/internal/check/excuse"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/trip"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/variant"
	"github.com/urlencvet/urlencvet/analyzer/internal/source/symbol"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
)

var droppedRawPath = &Rule{
	Doc{
		ID:      excuse.DroppedRawPath,
		Default: true,
		Summary: "A decoded path is passed on in another request, or is split by code that expects `%2F` in it.",
		Why:     "`URL.Path` cannot tell `%2F` from `/`. Without `RawPath` the next server gets one more segment than this one did.",
		Bad: `func relay(r *http.Request) (*http.Response, error) {
	target := url.URL{Scheme: "http", Host: "origin.example", Path: r.URL.Path}
	return http.Get(target.String())
}`,
		Good: `func relay(r *http.Request) (*http.Response, error) {
	target := url.URL{Scheme: "http", Host: "origin.example", Path: r.URL.Path, RawPath: r.URL.RawPath}
	return http.Get(target.String())
}`,
		Fix: "None, since a check of the decoded path may have to change too.",
	},
	func(c *checker) []*suspicion {
		isOfPath := func(u term.Use) bool {
			return u.Text.Contains(func(t *term.Term) bool { return t.IsSourceAt(symbol.URLPath) })
		}
		return slices.Concat(judgeEach(c, c.trips(), judgeForwardedPath), judgeEach(c, slices.Concat(c.index.Trips, c.index.SideTripsOf(isOfPath)), judgeSplitPath))
	},
}

var escapedSlash = regexp.MustCompile(`%2[Ff]`)

// judgeSplitPath finds strings.Split(u.Path, "/") in code that itself writes %2F, and so knows that a part can hold a slash.
func judgeSplitPath(c *checker, t *trip.Trip) *suspicion {
	isSplit := func(s variant.Step) bool { return s.Operand == "/" && s.Op >= term.Before && s.Op <= term.Between }
	if !t.Root.IsSourceAt(symbol.URLPath) || t.Root.Site.IsImported() || !t.Passes(isSplit) || len(t.Layers) > 0 {
		return nil
	}
	if !c.edit.HasLiteral(t.Root.Site.Pos, escapedSlash) && !c.edit.HasLiteral(t.Operand.Site.Pos, escapedSlash) {
		return nil
	}
	_, met, _ := trip.Replay(t.Steps, "a")
	return &suspicion{
		site: *t.Root.Site, witnesses: []trip.Witness{{Met: met}},
		describe: func(trip.Witness) finding {
			return finding{
				site: *t.Root.Site, what: plainly("a decoded path is split at its slashes"),
				proof: `"a%2Fb" falls apart into "a" and "b"`, advice: "split EscapedPath(), and decode each part", fix: noFix("each part has to be decoded"),
			}
		},
	}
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
				site: *t.Root.Site, stands: store, other: t.Use.Site, what: plainly("a request's decoded path is sent on"),
				proof: `"a%2Fb" arrives as "a/b"`, advice: "set RawPath too", fix: noFix("a check of the decoded path may have to change too"),
			}
		},
	}
}
