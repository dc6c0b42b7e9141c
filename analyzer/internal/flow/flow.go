// Package flow follows text through a package, and lists what becomes of it.
//
// It evaluates the go/ssa form of each function that matters to a summary in
// terms of its parameters. A use that mentions no parameter is settled where it
// is; any other moves to the callers, and to other packages as a fact.
package flow

import (
	"go/ast"
	"go/token"
	"go/types"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/ssa"

	"github.com/urlencvet/urlencvet/analyzer/internal/contract"
	"github.com/urlencvet/urlencvet/analyzer/internal/sibling"
	"github.com/urlencvet/urlencvet/analyzer/internal/text"
)

// Options say what to look at besides escapers, decoders and their text.
type Options struct {
	Rows     []contract.Row                     // from flags
	Declared map[types.Object]contract.Contract // from comments
	Siblings sibling.Files
	Routes   bool // every text that may be a route
}

// A Result is what a package does with text.
type Result struct {
	// Uses mention no parameter, field or pending call.
	Uses []text.Use
	// Others are the uses of each site's text that are not among those.
	Others text.SiteUses
	// Asides are the uses that are not followed, of text that is escaped, decoded or masked. They may mention parameters.
	Asides []text.Use
	// StalePaths are the stores that rebuild a URL's Path from itself, and not its RawPath.
	StalePaths []token.Pos
	// DroppedErrors are the calls of a decoder whose error is never read.
	DroppedErrors []text.Site
	// TooLarge are the declarations that call an escaper, but were left out for their size.
	TooLarge []ast.Node
	// Incomplete is set if a value was too large even to list its parts, so that Uses lacks some.
	Incomplete bool

	program *program
}

// A program is the state of one package's analysis.
type program struct {
	pass      *analysis.Pass
	options   Options
	contracts *contract.Table
	result    *Result

	// What is built.
	units      []*unit
	index      unitIndex
	clues      map[types.Object]clue
	entries    map[types.Object]bool // functions that have callers out of sight
	ssa        *ssa.Package
	namedCalls map[token.Pos]bool // whether the call there names its function

	// What functions do.
	summaries   map[*ssa.Function]*text.Summary
	finished    []*ssa.Function // callees first
	imported    map[types.Object]*importedFact
	models      map[*types.Func]model
	methods     map[string][]*types.Func // by name
	implemented map[implementation]bool

	// What fields and variables hold, by their keys.
	shareable map[*types.Var]bool // those whose stores are gathered
	unseen    map[string]bool     // those that code out of sight stores to
	stores    map[string][]*text.Term
	shared    map[string]*text.Term // what the stores come to

	// Settled uses.
	seen     map[uint64]bool // their hashes
	aside    map[uint64]bool // those of Result.Asides
	pending  []text.Use      // those that wait for all stores to be known
	released map[uint64]bool // the function values that were called from out of sight
	depth    int             // of function values being called
}

// Analyze follows the text of a package.
func Analyze(pass *analysis.Pass, options Options) *Result {
	p := &program{
		pass:        pass,
		options:     options,
		summaries:   map[*ssa.Function]*text.Summary{},
		imported:    map[types.Object]*importedFact{},
		models:      map[*types.Func]model{},
		namedCalls:  map[token.Pos]bool{},
		clues:       map[types.Object]clue{},
		entries:     map[types.Object]bool{},
		unseen:      map[string]bool{},
		shareable:   map[*types.Var]bool{},
		released:    map[uint64]bool{},
		aside:       map[uint64]bool{},
		seen:        map[uint64]bool{},
		stores:      map[string][]*text.Term{},
		shared:      map[string]*text.Term{},
		implemented: map[implementation]bool{},
	}
	p.result = &Result{Others: text.SiteUses{}, program: p}
	p.contracts = contract.NewTable(options.Rows, p.mentions)
	for obj, c := range options.Declared {
		p.contracts.Declare(obj, c)
	}
	if units := p.relevantUnits(); len(units) > 0 {
		for _, fn := range p.build(units) {
			p.summary(fn)
		}
		p.settleAll()
		p.noteStashed()
		if len(pass.IgnoredFiles) > 0 {
			p.noteExcluded()
		}
	}
	return p.result
}

// mentions reports whether the package names a matching object outside its
// tests, which set up routers of their own.
func (p *program) mentions(match func(types.Object) bool) bool {
	for id, obj := range p.pass.TypesInfo.Uses {
		if match(obj) && !text.InTest(p.pass.Fset, id.Pos()) {
			return true
		}
	}
	return false
}

// contractOf returns what a table, flag or comment says of obj.
func (p *program) contractOf(obj types.Object) contract.Contract {
	if c := p.contracts.Of(obj); c != nil {
		return c
	}
	return p.importFact(obj).Contract
}

// summary returns what fn does, or nil if its body is out of sight or being evaluated.
func (p *program) summary(fn *ssa.Function) *text.Summary {
	if origin := fn.Origin(); origin != nil {
		fn = origin
	}
	s, started := p.summaries[fn]
	if started && s == nil {
		p.entries[fn.Object()] = true // this call does not reach the summary
	}
	if started || len(fn.Blocks) == 0 {
		return s
	}
	p.summaries[fn] = nil
	s = p.evaluate(fn)
	p.summaries[fn], p.finished = s, append(p.finished, fn)
	return s
}
