package rule

import (
	"cmp"
	"go/token"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/check/audit"
	"github.com/urlencvet/urlencvet/analyzer/internal/check/excuse"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/page"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/trip"
	"github.com/urlencvet/urlencvet/analyzer/internal/fix/edit"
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

func (c *checker) repair(t *trip.Trip, v bareValue) (change *edit.Change, advice string) {
	if !v.isProven {
		return c.escapeAnyway(t)
	}
	isAlike := c.isAlike(t)
	switch repairOf(t) {
	case keepEscaped:
		return edit.Refuse("a query that was decoded cannot be escaped again"), "keep the query escaped"
	case useEscapedPath:
		if change = c.mend.UseEscapedPath(v.site, isAlike); change.IsRefused() && !t.State().Whole { // a part of the path, which others need decoded
			return c.escapeAnyway(t)
		}
		return change, "use URL.EscapedPath in place of Path"
	case buildURL:
		return edit.Refuse("the whole URL has to be built another way"), "put it in the Path of a url.URL"
	case escapeSegments:
		return c.escapeAnyway(t)
	}
	change, right := c.mend.AddEscaper(t, isAlike)
	if change.IsRefused() { // such as for a caller whose value is of unknown origin
		if unsafe, advice := c.escapeAnyway(t); !unsafe.IsRefused() {
			return unsafe, advice
		}
	}
	return change, adviseWrap(t, c.edit.EscaperFor(token.NoPos, right))
}

// escapeAnyway is repair for a value that may have been escaped out of sight, or whose slashes may be meant.
func (c *checker) escapeAnyway(t *trip.Trip) (change *edit.Change, advice string) {
	point := c.escapePoint(t)
	change, escaper := c.mend.EscapeValue(t, point, c.ranker().IsPath)
	switch {
	case audit.MayBeRoute(t) && !change.IsRefused():
		change = edit.Refuse("it may be a whole route, with a query or with values that are escaped")
	case t.Operand.Site.Pos != point.Site.Pos && isJoinedInModule(t) && bareValueOf(t).isProven:
		change = edit.Refuse("the code that should change is in " + t.Foreign.Site.In)
	}
	if t.IsEscapedByAPI() {
		return change, "refuse slashes in it, or use URL.JoinPath and url.PathEscape"
	}
	return change, adviseWrap(t, escaper)
}

// isJoinedInModule reports whether another package of the user's puts t in its URL, and may get an escaper of its own.
func isJoinedInModule(t *trip.Trip) bool { return t.Foreign != nil && t.Foreign.Site.Trail != "" }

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
	case inPath && t.State().IsAddress() && t.State().Coding == term.Raw:
		return useEscapedPath
	case inPath:
		return escapeSegments
	}
	return addEscaper
}
