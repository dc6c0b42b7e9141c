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

// A Result is what a package does with text.
type Result struct {
	// Uses mention no parameter, field or pending call.
	Uses []term.Use
	// Others are the uses of each site's text that are not among those.
	Others term.SiteUses
	// SideUses are the uses that are not followed, of text that is escaped, decoded or masked. They may mention parameters.
	SideUses []term.Use
	// MiddlewareKeys are those of the values of a request that some code checks before it calls the next handler.
	MiddlewareKeys map[string]bool

	// StalePaths are the stores that rebuild a URL's Path from itself, and not its RawPath.
	StalePaths []token.Pos
	// PathStores holds, for a read of a URL's Path, the store that puts it in the Path of one.
	PathStores map[token.Pos]token.Pos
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
func Analyze(pass *analysis.Pass, apis *model.Registry, code *decls.Selection, siblings sibling.Files) *Result {
	result := &Result{Others: term.SiteUses{}, Templates: embedded.Reads{}, MiddlewareKeys: map[string]bool{}, PathStores: map[token.Pos]token.Pos{}}
	if code.IsEmpty() {
		return result
	}
	if !outcome.IsDownloaded(pass) {
		result.Anchors = map[outcome.Anchor]token.Pos{}
	}
	pkg, functions := code.Build()
	in := newInterpreter(pass, apis, code, pkg, newSolver(newCollector(pass, result), newFields(pass.Pkg, code), apis.Names))
	for _, fn := range functions {
		in.summary(fn)
	}
	outside := outside{in, siblings}
	outside.callAll()
	in.solver.noteStashed()
	if len(pass.IgnoredFiles) > 0 && !outcome.IsDownloaded(pass) {
		outside.noteExcluded(siblings.ForFixes(pass))
	}
	result.interpreter = in
	return result
}
