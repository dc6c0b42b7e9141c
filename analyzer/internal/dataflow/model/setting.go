package model

import (
	"cmp"
	"go/types"
	"maps"
	"slices"
	"sync"

	"golang.org/x/tools/go/analysis"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/source/gotype"
	"github.com/urlencvet/urlencvet/internal/outcome"
)

// A setting tells which options of routers and clients hold in a package.
type setting struct {
	pass      *analysis.Pass
	imported  func() []types.Object // those of other packages that it names
	inherited map[string]bool       // by option, once it is asked for
}

func newSetting(pass *analysis.Pass) *setting {
	imported := func() []types.Object {
		named := map[types.Object]bool{}
		for _, obj := range pass.TypesInfo.Uses {
			if obj.Pkg() != pass.Pkg && obj.Pkg() != nil {
				named[obj] = true
			}
		}
		return slices.Collect(maps.Keys(named))
	}
	return &setting{pass, sync.OnceValue(imported), map[string]bool{}}
}

// Mentions reports whether the package names a matching object outside its tests, which set up routers of their own.
func (s *setting) Mentions(match func(types.Object) bool) bool {
	for id, obj := range s.pass.TypesInfo.Uses {
		if match(obj) && !term.InTest(s.pass.Fset, id.Pos()) {
			return true
		}
	}
	return false
}

func (s *setting) Inherits(option string) bool {
	if inherits, isKnown := s.inherited[option]; isKnown {
		return inherits
	}
	survey, inherits := outcome.WishesFor(s.pass).Survey, false
	for _, obj := range s.imported() {
		if survey != nil && !survey.Reaches(obj.Pkg(), option) {
			continue
		}
		if fact := new(Fact); mayPassOn(obj) && s.pass.ImportObjectFact(obj, fact) && slices.Contains(fact.Options, option) {
			inherits = true // the rest are asked too, so that what is read does not depend on their order
		}
	}
	s.inherited[option] = inherits
	return inherits
}

// mayPassOn reports whether obj is a function or variable through which another package can get or configure a router.
func mayPassOn(obj types.Object) bool {
	switch obj.(type) {
	case *types.Func, *types.Var:
		return obj.Exported() && gotype.IsPackageLevel(obj) && gotype.CanReachText(obj.Type())
	}
	return false
}

// Export publishes facts, each function and variable with the options that hold in the package.
func (r *Registry) Export(facts map[types.Object]*Fact) {
	for v, files := range r.embedded {
		if v.Exported() {
			facts[v] = &Fact{Summary: term.Marshal(&term.Summary{Results: []*term.Term{files}}, nil)}
		}
	}
	options, scope := r.contracts.Options(r.pass.Pkg.Imports()), r.pass.Pkg.Scope()
	for _, name := range scope.Names() {
		if obj := scope.Lookup(name); options != nil && mayPassOn(obj) {
			facts[obj] = cmp.Or(facts[obj], new(Fact))
			facts[obj].Options = options
		}
	}
	for obj, fact := range facts {
		r.pass.ExportObjectFact(obj, fact)
	}
}

// mentions reports whether the package names obj outside its tests.
func (r *Registry) mentions(obj types.Object) bool {
	return (&setting{pass: r.pass}).Mentions(func(used types.Object) bool { return used == obj })
}
