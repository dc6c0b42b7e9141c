package explain

import (
	"fmt"
	"go/ast"
	"slices"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/source/gotype"
	"github.com/urlencvet/urlencvet/internal/outcome"
)

// The causes of a loss.
const (
	outOfSight    = "out of sight"
	stored        = "stored"
	pastABound    = "past a bound"
	notBuilt      = "not built"
	noPlace       = "no place"
	unknownOrigin = "unknown origin"
	unused        = "no use in sight"
)

func lost(cause, detail string) verdict {
	return verdict{Explanation: outcome.Explanation{Verdict: outcome.Lost, Label: cause, Detail: detail}, rank: lostOnTrip}
}

// lostAt returns why a use does not show where its text lands.
func (e *Explainer) lostAt(use *term.Use) verdict {
	switch {
	case use.Loss == term.Overflow:
		return lost(pastABound, e.at("the text becomes part of a value that is too large to follow", use.At))
	case use.Loss == term.Channel:
		return lost(stored, e.at("the text is sent on a channel", use.At))
	case use.Loss == term.NotBuilt:
		return lost(notBuilt, fmt.Sprintf("the text is given to %s, which was left out", e.sinkOf(use)))
	case use.Kind == term.Sink:
		return lost(noPlace, fmt.Sprintf("the text reaches %s, but no literal around it shows in which part", e.sinkOf(use)))
	case use.Kind == term.Formatted:
		return lost(noPlace, "the text is part of the format of "+e.sinkOf(use))
	case use.Field != "":
		return lost(stored, fmt.Sprintf("the text is in the field %s of what reaches %s", use.Field, e.sinkOf(use)))
	}
	return lost(outOfSight, fmt.Sprintf("the text reaches %s, with no literal around it that shows a place", e.sinkOf(use)))
}

// untravelled returns the verdict on a call that no trip passes.
func (e *Explainer) untravelled(c call) verdict {
	site := term.Site{Symbol: gotype.SymbolOf(c.fn), Pos: c.site}
	isAround := func(n ast.Node) bool { return n.Pos() <= c.site && c.site < n.End() }
	v := lost(unused, "nothing that is followed uses the result of "+site.String())
	switch {
	case slices.ContainsFunc(e.Code.TooLarge, isAround):
		v = lost(notBuilt, "its function is too large")
	case e.Index.IsUsed(site, term.Stash):
		v = lost(stored, "the text is kept in a field or variable whose other values are in another state")
	case !e.Index.IsOnlyUsed(site), e.Flow.Incomplete:
		v = lost(pastABound, "the text is in a value that is too large, or can turn out in too many ways, or is cut away from it")
	}
	v.rank = unfollowed
	return v
}
