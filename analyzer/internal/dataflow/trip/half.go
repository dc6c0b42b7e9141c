package trip

import (
	"go/token"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/source/symbol"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
)

var restOfURL = symbol.Phrase("the rest of a URL")

// markRestsOfURLs takes the second half of a text to be escaped if its first half is parsed as a URL:
//
//	base, rest, _ := strings.Cut(page, "/wiki/")
//	u, err := url.Parse(base)
//	u.Path += rest
func markRestsOfURLs(trips []*Trip) {
	type value struct {
		fn   token.Pos
		root uint64
	}
	parsed := map[value]bool{}
	for _, t := range trips {
		if t.isHalf() && t.Use.Place == place.URL && t.Before == "" {
			parsed[value{t.Use.Func, t.Root.Shape()}] = true
		}
	}
	for _, t := range trips {
		isRest := t.isHalf() && t.Steps[0].Op == term.After
		if isRest && t.Use.State == term.Raw && parsed[value{t.Use.Func, t.Root.Shape()}] {
			t.Root = term.NewSource(term.Escaped, place.Path, &term.Site{Symbol: restOfURL, Pos: t.Use.Site.Pos}, 0)
			t.peel()
		}
	}
}

// isHalf reports whether the piece is an unknown text that was cut at a separator with a slash.
func (t *Trip) isHalf() bool {
	if t.Root.Form != term.Unknown || len(t.Steps) == 0 {
		return false
	}
	cut := t.Steps[0]
	return cut.Op.Cuts() && len(cut.Operand) > 1 && strings.Contains(cut.Operand, "/")
}
