package trip

import (
	"slices"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/variant"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/kind"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
)

// tripsOf returns the trips of the text in a use, whose variants it gets from expand.
func tripsOf(use *term.Use, expand func(*term.Term) []variant.Variant) (trips []*Trip) {
	t, start := use.Text, use.Place
	switch {
	case use.Kind == term.Formatted:
		t = formatOf(t)
	case use.State == term.Raw && start != place.Verbatim: // the API escapes it
		start = valuePlace(start)
		t = term.NewEscape(start, 0, &use.Site, t)
	}
	for _, v := range expand(t) {
		v = v.JoinLiterals()
		hasEscaped := slices.ContainsFunc(v.Pieces, IsEscapedValue)
		v.Around(func(i int, before, after string) {
			if hasSite(v.Pieces[i]) || use.Kind == term.Mask {
				trip := &Trip{Piece: v.Pieces[i], Use: use, Before: before, After: after, IsBesideEscaped: hasEscaped}
				if trip.locate(start); slices.ContainsFunc(v.Pieces[:i+1], isPlusPath) {
					trip.Spot = trip.WithPlusPath()
				}
				trips = append(trips, trip.peel()...)
			}
		})
	}
	return trips
}

// isPlusPath reports whether a piece comes of a slot with that contract, such as a base URL. What follows it goes to the same server.
func isPlusPath(p variant.Piece) bool { return p.Root.Place == place.PlusPath }

// IsEscapedValue reports whether the code gives a piece to an escaper itself.
func IsEscapedValue(p variant.Piece) bool {
	return !p.IsLiteral() && slices.ContainsFunc(p.Steps, func(s variant.Step) bool { return s.IsEscaper() && s.Op == 0 && s.Pairs == nil })
}

// hasSite reports whether there is any code that a rule could blame for the piece.
func hasSite(p variant.Piece) bool {
	isJoined := p.Operand.Site.Pos.IsValid() || p.Foreign != nil || len(p.Arguments) > 0 || len(p.Within) > 0 && p.Root.Form == term.Unknown
	return isJoined || len(p.Steps) > 0 || p.Root.Site != nil
}

// locate finds the spot of t in text that its API takes for the place start.
func (t *Trip) locate(start place.Place) {
	switch {
	case t.Use.State == term.Raw:
		t.Place = start
	case t.Use.Kind != term.Decode && t.Use.Kind != term.Formatted:
		t.Spot = place.Locate(start, t.Before, t.After)
	}
	switch {
	case t.Place == place.FirstSegment && t.IsFetched(): // http.Get(base + "/a"), where the base is only not seen
		t.Place = place.Path
	case t.IsLink && t.Place == "" && t.Preceding == "" && t.isOneName(): // `<a href="` + entry.Name() + `">`
		t.Place = place.Path
	case t.Place == place.LinkValue && t.IsQueryParsed(): // a mailto: link that net/url reads
		t.Place = place.QueryValue
	case t.Place == place.LibpqPassword && t.IsReadByNetURL():
		t.Place = place.Password
	case t.Place == place.LibpqValue && t.IsReadByPgx():
		t.Place = place.PgxValue
	case t.Place == place.Path && t.IsLocal() && t.isForMigrate():
		t.Place = place.Verbatim
	}
}

// isOneName reports whether the piece is seen to be no URL of its own.
func (t *Trip) isOneName() bool { return t.Root.Kind == kind.File || IsEscapedValue(t.Piece) }

// formatOf returns the format of a Format.
func formatOf(t *term.Term) *term.Term {
	if t.Form == term.Guarded {
		return term.NewGuarded(t.Args[0], formatOf(t.Args[1]))
	}
	return t.Args[0]
}

// valuePlace returns where an API that escapes for a place puts one value.
func valuePlace(dest place.Place) place.Place {
	switch dest {
	case place.URL, place.CopySource:
		return place.Path
	case place.Query, place.Body, place.DSN:
		return place.QueryValue
	}
	return dest
}

// isForMigrate reports whether the piece follows sqlite3:// for golang-migrate, which cuts that off and decodes nothing.
func (t *Trip) isForMigrate() bool {
	return t.Scheme != "file" && !strings.Contains(t.Before, "file:") && strings.HasPrefix(t.Sink().Path(), "github.com/golang-migrate/migrate")
}
