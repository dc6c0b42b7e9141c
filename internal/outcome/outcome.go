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
	Findings  []Finding
	Templates embedded.Reads
	Anchors   map[Anchor]Step // those that its facts hold
	Skipped   []token.Pos     // the functions that are too large to check, and not reported since they show nothing of URLs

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
	Doubt     int // ranks the findings of an audit from 1, the likeliest to be a bug; others have none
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
