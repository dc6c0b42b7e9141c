package rule

import (
	"cmp"
	"fmt"
	"go/token"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/check/excuse"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/page"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/trip"
	"github.com/urlencvet/urlencvet/analyzer/internal/fix/edit"
	"github.com/urlencvet/urlencvet/analyzer/internal/fix/remedy"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
)

// placeToEscape returns the code that should change: where the value joins the URL, and not its source, which may have other uses.
func (c *checker) placeToEscape(t *trip.Trip, v bareValue) term.Site {
	join, sink := joiningSite(t), caller(cmp.Or(t.Use.Site, term.Site{Pos: t.Use.At}))
	isWholePath := t.State().IsAddress() && strings.Trim(t.Before, "/"+place.GapMark) == ""
	switch {
	case v.isProven && repairOf(t) == useEscapedPath && !c.mend.UseEscapedPath(v.site, c.isAlike(t)).IsRefused():
		return term.Site{} // it has none
	case !join.Pos.IsValid() && t.Sink().Path() == page.Path:
		return t.Use.Site.Itself()
	case !join.Pos.IsValid(), isWholePath && c.edit.InOneDeclaration(join.Pos, sink.Pos): // http.Redirect(w, r, r.URL.Path+"/", code)
		return sink
	case isWholePath && t.Before == "/" && t.After == "" && join.Via.IsValid(): // a helper that only mends the first slash
		return sink
	case c.edit.IsJoiner(join.Pos), t.IsLocal() && !c.edit.HasRoute(join.Pos): // or a helper that only makes a longer name of a file
		return caller(join)
	}
	return join
}

func (c *checker) repair(t *trip.Trip, v bareValue, w trip.Witness) (change *edit.Change, advice string) {
	if !v.isProven {
		return edit.Refuse("the text may be escaped already"), c.sends(token.NoPos, remedy.Fitting(t), w.Value)
	}
	isAlike := c.isAlike(t)
	switch repairOf(t) {
	case keepEscaped:
		return edit.Refuse("a query that was decoded cannot be escaped again"), "keep the query escaped"
	case useEscapedPath:
		if change = c.mend.UseEscapedPath(v.site, isAlike); change.IsRefused() && !t.State().Whole { // a part of the path, which others need decoded
			return change, c.sends(token.NoPos, place.Segment, w.Value)
		}
		return change, fmt.Sprintf("URL.EscapedPath sends %q", place.Path.Encode(w.Value))
	case buildURL:
		return edit.Refuse("the whole URL has to be built another way"), fmt.Sprintf("the Path of a url.URL sends %q", place.Path.Encode(w.Value))
	case escapeSegments:
		return edit.Refuse("its slashes may be meant"), c.sends(token.NoPos, v.place.Row().Escaper, w.Value) + " for each segment"
	}
	change, right := c.mend.AddEscaper(t, isAlike)
	return change, c.advise(t, token.NoPos, right, w.Value)
}

// isAlike returns a test of whether another trip is bare in the same way as t.
func (c *checker) isAlike(t *trip.Trip) func(*trip.Trip) bool {
	isBare := c.isFaulty(excuse.MissingEscape, judgeUnescaped)
	return func(other *trip.Trip) bool { return isBare(other) && repairOf(other) == repairOf(t) }
}

// A repair is the way in which a bare value is mended.
type repair uint8

const (
	addEscaper     repair = iota
	keepEscaped           // it is a whole query
	useEscapedPath        // it is the decoded path of one URL, on its way into that of another
	buildURL              // it is the path of a file
	escapeSegments        // it is other text in a path
)

func repairOf(t *trip.Trip) repair {
	switch inPath := bareValueOf(t).place == place.Path; {
	case t.IsLocal() && inPath:
		return buildURL
	case t.Place == place.Query:
		return keepEscaped
	case t.Place == place.PlusPath && t.Root.State != term.Made:
		return escapeSegments
	case inPath && t.State().IsAddress():
		return useEscapedPath
	case inPath:
		return escapeSegments
	}
	return addEscaper
}
