// Package outcome holds the analyzer's result: what its own command shows, and a diagnostic has no room for.
package outcome

import (
	"go/ast"
	"go/token"

	"golang.org/x/tools/go/analysis"

	"github.com/urlencvet/urlencvet/internal/embedded"
)

// A Package is the result for one package.
type Package struct {
	Findings   []Finding
	Templates  embedded.Reads
	Anchors    map[Anchor]Step // those that its facts hold
	Objections []Objection
	Skipped    []token.Pos // the functions that are too large to check, and not reported since they show nothing of URLs

	// Only if the pass asks why.
	Explanations []Explanation
	Unbuilt      []ast.Node // the declarations that were left out
}

// A Finding is a diagnostic as it was reported, with its remedy.
type Finding struct {
	analysis.Diagnostic
	Remedy
	About     analysis.Range // the whole expression, of which the diagnostic may show a part; nil if it is about none
	Steps     []Step         // from its source to its sink
	Silencers []Silencer
	Doubt     int    // ranks the findings of an audit from 1, the likeliest to be a bug; others have none
	Reason    string // for that rank
	Value     string // the name of a bare value, by which the like are counted

	Operand *Operand // of an audit's finding, where its escaper goes
}

// An Operand is one of those of a concatenation or call.
type Operand struct {
	analysis.Range
	Index    int
	IsInPath bool // and so may turn out to be a route
}

// An Objection is what a package shows of an operand in one that it imports, and stands in the way of an escaper there.
type Objection struct {
	Anchor  Anchor
	Index   int
	IsRoute bool   // it holds the delimiters of a path or query, and so is no one value
	Reason  string // else why there can be no fix
}

// A Remedy is a fix of either grade, whether or not drivers were offered it, or why there is none.
type Remedy struct {
	Fix     *analysis.SuggestedFix
	Assumes string // what must hold for an unsafe fix to be right; a safe one assumes nothing
	NoFix   string

	SuitsPathEscape bool // the fix would write url.PathEscape if -escaper named that
}

// A Silencer is where a directive would ignore a finding, and nothing that a later caller brings.
type Silencer struct {
	Pos      token.Pos
	IsShared bool // text from callers passes its line too
}
