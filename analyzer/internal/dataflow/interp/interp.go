// Package interp follows text through a package, and lists what becomes of it.
//
// The interpreter turns the go/ssa form of each function into a summary in
// terms of its parameters. A use that mentions a parameter moves on to the
// callers, and to other packages as a fact. Any other goes to the solver, which
// fills in fields and function values and takes it apart into uses of single texts.
package interp

import (
	"go/token"

	"golang.org/x/tools/go/analysis"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/decls"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/model"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/source/sibling"
	"github.com/urlencvet/urlencvet/internal/embedded"
	"github.com/urlencvet/urlencvet/internal/outcome"
)

// Options say what to look at besides escapers, decoders and their text.
type Options struct {
	Routes   bool // every text that may be a route
	Explains bool // the uses that no rule could object to
	Siblings sibling.Files
}

// A Result is what a package does with text.
type Result struct {
	// Uses mention no parameter, field or pending call.
	Uses []term.Use
	// Others are the uses of each site's text that are not among those.
	Others term.SiteUses
	// SideUses are the uses that are not followed, of text that is escaped, decoded or masked. They may mention parameters.
	SideUses []term.Use
	// Idle are the uses that no rule could object to. They are kept only to be explained.
	Idle []term.Use
	// StalePaths are the stores that rebuild a URL's Path from itself, and not its RawPath.
	StalePaths []token.Pos
	// DroppedErrors are the calls of a decoder whose error is never read.
	DroppedErrors []term.Site
	// Templates are the embedded files that were read.
	Templates embedded.Reads
	// Anchors are those that Facts has made. A downloaded module has none, since no finding leads into one.
	Anchors map[outcome.Anchor]token.Pos
	// Incomplete is set if a value was too large even to list its parts, so that Uses lacks some.
	Incomplete bool

	interpreter *interpreter // nil if nothing was built
}

// Analyze follows the text of the selected code.
func Analyze(pass *analysis.Pass, apis *model.Registry, code *decls.Selection, options Options) *Result {
	result := &Result{Others: term.SiteUses{}, Templates: embedded.Reads{}}
	if code.IsEmpty() {
		return result
	}
	if !outcome.IsDownloaded(pass) {
		result.Anchors = map[outcome.Anchor]token.Pos{}
	}
	pkg, functions := code.Build()
	in := newInterpreter(pass, apis, code, pkg, newSolver(newLedger(pass.Fset, options, result), newFields(pass.Pkg, code), apis.Names))
	for _, fn := range functions {
		in.summary(fn)
	}
	outside := outside{in, options.Siblings}
	outside.callAll()
	in.solver.ledger.addBare()
	in.solver.noteStashed()
	if len(pass.IgnoredFiles) > 0 && !outcome.IsDownloaded(pass) {
		outside.noteExcluded(options.Siblings.ForFixes(pass))
	}
	result.interpreter = in
	return result
}
