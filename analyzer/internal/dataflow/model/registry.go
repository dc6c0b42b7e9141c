// Package model knows what the functions and fields outside a package do with text: by a contract, by a model
// of the standard library, by the fact of a dependency, or by what can be told from a declaration alone.
package model

import (
	"cmp"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/analysis"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/contract"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/source/gotype"
	"github.com/urlencvet/urlencvet/analyzer/internal/source/symbol"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/kind"
	"github.com/urlencvet/urlencvet/internal/importpath"
	"github.com/urlencvet/urlencvet/internal/outcome"
)

// A Seed is what the mention of an object shows about the code around it. Relevance starts from these.
type Seed uint8

// The seeds.
const (
	Takes     Seed = 1 << iota // it takes URL text
	Returns                    // it returns text of a known state
	Makes                      // it escapes or decodes
	Coder                      // it is an escaper or decoder itself
	Generates                  // it makes text with delimiters, such as base64 or a time
)

// An entry is what the registry holds for one object.
type entry struct {
	contract contract.Contract
	model    model
	kind     kind.Kind // of its result, or of the text that it encodes
	seed     Seed
	symbol   symbol.Symbol
	fact     *Fact         // once it is asked for
	summary  *term.Summary // that of the fact, once it is read
}

// A Registry answers for one package.
type Registry struct {
	Names Names

	pass      *analysis.Pass
	survey    outcome.Survey // or nil
	contracts *contract.Table
	kinds     map[types.Object]kind.Kind // that a row names by an alias
	entries   map[types.Object]*entry
	embedded  map[types.Object]*term.Term
}

// NewRegistry returns the registry of a package, with the contracts of flags and of comments.
func NewRegistry(pass *analysis.Pass, names Names, rows []contract.Row, declared map[types.Object]contract.Contract) *Registry {
	r := &Registry{Names: names, pass: pass, survey: outcome.WishesFor(pass).Survey, kinds: aliasedKinds(pass.Pkg.Imports()), entries: map[types.Object]*entry{}, embedded: embeddedVariables(pass)}
	r.contracts = contract.NewTable(rows, pass.Pkg.Imports(), newSetting(pass))
	for obj, c := range declared {
		r.contracts.Declare(obj, c)
	}
	return r
}

func (r *Registry) entryOf(obj types.Object) *entry {
	e := r.entries[obj]
	if e == nil {
		e = new(entry)
		if obj.Pkg() != nil && obj.Pkg() != r.pass.Pkg {
			r.lookUp(obj, e)
		}
		if c := r.contracts.Of(obj); c != nil {
			e.contract = c
		}
		if e.contract != nil {
			e.seed = seedOf(e.contract)
		}
		r.entries[obj] = e
	}
	return e
}

// lookUp fills in what the tables, or else a comment at its declaration, say of an object of another package.
func (r *Registry) lookUp(obj types.Object, e *entry) {
	name := tableName(obj)
	if row, ok := models()[name]; ok {
		e.model, e.seed = row.model, row.seed
	}
	if k := cmp.Or(kinds()[importpath.Plain(name)], r.kinds[obj]); k != kind.Unknown {
		e.kind, e.model, e.seed = k, ofTame(generated(k)), seedOfKind(k)
	}
	if r.mayDeclareContracts(obj.Pkg()) {
		e.contract = r.factOf(obj, e).Contract
	}
}

// tableName returns import/path.Name or import/path.Type.Name, or nothing if no table can list the object.
func tableName(obj types.Object) string {
	path := obj.Pkg().Path()
	if contract.IsCodec(obj.Pkg()) {
		path = contract.Codec
	}
	if fn, ok := obj.(*types.Func); ok {
		return path + "." + gotype.MemberName(fn)
	}
	if gotype.IsPackageLevel(obj) {
		return path + "." + obj.Name()
	}
	return ""
}

func seedOf(c contract.Contract) Seed {
	if slices.ContainsFunc(c, func(s contract.Slot) bool { return s.Role.Gives() }) {
		return Returns
	}
	return Takes
}

// Seed returns what a mention of obj shows.
func (r *Registry) Seed(obj types.Object) Seed {
	e := r.entryOf(obj)
	if e.seed != 0 {
		return e.seed
	}
	return r.factOf(obj, e).seed()
}

// IsCoder reports whether obj is an escaper or a decoder.
func (r *Registry) IsCoder(obj types.Object) bool { return r.entryOf(obj).seed&Coder != 0 }

// Contract returns what a table, flag or comment says of obj, or nil.
func (r *Registry) Contract(obj types.Object) contract.Contract { return r.entryOf(obj).contract }

// IsStandard reports whether obj is predeclared or in the standard library.
func (r *Registry) IsStandard(obj types.Object) bool {
	return gotype.IsForeignStandard(obj, r.pass.Pkg)
}

// Imported returns the summary of a function or variable of another package, or nil.
func (r *Registry) Imported(obj types.Object) *term.Summary {
	e := r.entryOf(obj)
	if e.summary == nil && r.factOf(obj, e).Summary != nil {
		e.summary = term.Unmarshal(e.fact.Summary)
	}
	return e.summary
}

func (r *Registry) symbolOf(fn *types.Func) symbol.Symbol {
	e := r.entryOf(fn)
	if e.symbol.IsZero() {
		e.symbol = gotype.SymbolOf(fn)
	}
	return e.symbol
}

// Variable returns what a variable of another package holds, where it is read at pos.
func (r *Registry) Variable(v *types.Var, pos token.Pos) *term.Term {
	switch e := r.entryOf(v); {
	case e.kind != kind.Unknown: // an encoding stands for the text that it makes
		return ofKind(e.kind, &term.Site{Symbol: symbol.New(v.Pkg().Path(), v.Pkg().Name(), v.Name()), Pos: pos})
	case tableName(v) == "time.UTC":
		return term.UTC
	case r.Imported(v) != nil:
		return term.Bind(e.summary, nil, pos).Result(0)
	}
	return term.NewUnknown(v.Name(), term.Hash(tableName(v)))
}
