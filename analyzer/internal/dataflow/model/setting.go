package model

import (
	"cmp"
	"go/types"

	"golang.org/x/tools/go/analysis"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/source/gotype"
)

// A setting tells which options of routers and clients hold in a package.
type setting struct {
	pass      *analysis.Pass
	inherited map[string]bool // once it is asked for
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
	if s.inherited == nil {
		s.inherited = map[string]bool{}
		seen := map[types.Object]bool{}
		for _, obj := range s.pass.TypesInfo.Uses {
			if obj.Pkg() == s.pass.Pkg || seen[obj] {
				continue
			}
			if seen[obj] = true; !mayPassOn(obj) {
				continue
			}
			if fact := new(Fact); s.pass.ImportObjectFact(obj, fact) {
				for _, set := range fact.Options {
					s.inherited[set] = true
				}
			}
		}
	}
	return s.inherited[option]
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
