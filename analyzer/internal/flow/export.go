package flow

import (
	"go/types"
	"slices"

	"github.com/urlencvet/urlencvet/analyzer/internal/api"
	"github.com/urlencvet/urlencvet/analyzer/internal/contract"
	"github.com/urlencvet/urlencvet/analyzer/internal/gotype"
	"github.com/urlencvet/urlencvet/analyzer/internal/term"
)

// Facts returns the contracts that the package declares, and the summaries of its other objects.
// The function quiet returns the rules that are dealt with at a site, so that no other package reports them again.
func (r *Result) Facts(declared map[types.Object]contract.Contract, quiet func(term.Site) string) map[types.Object]*api.Fact {
	facts := map[types.Object]*api.Fact{}
	for obj, c := range declared {
		facts[obj] = &api.Fact{Contract: c}
	}
	if r.interpreter == nil {
		return facts
	}
	for _, obj := range r.interpreter.exportedObjects() {
		if s := r.interpreter.exportedSummary(obj); s != nil && (s.IsInformative() || api.MayBeCheck(obj)) && declared[obj] == nil {
			facts[obj] = &api.Fact{Produces: s.Produces(), Consumes: s.Consumes(), Summary: term.Marshal(s, qualifiedName(obj), quiet)}
		}
	}
	return facts
}

func qualifiedName(obj types.Object) string {
	if fn, ok := obj.(*types.Func); ok {
		return gotype.SymbolOf(fn).String()
	}
	return obj.Pkg().Name() + "." + obj.Name()
}

// exportedObjects returns the functions, variables and interface methods that others can name.
func (in *interpreter) exportedObjects() []types.Object {
	objects, scope := in.code.Objects(), in.pkg.Pkg.Scope()
	for _, name := range scope.Names() {
		if iface, ok := scope.Lookup(name).Type().Underlying().(*types.Interface); ok {
			for method := range iface.ExplicitMethods() {
				objects = append(objects, method)
			}
		}
	}
	return slices.DeleteFunc(objects, func(obj types.Object) bool {
		return !obj.Exported() || obj.Pkg() != in.pkg.Pkg || term.InTest(in.fset, obj.Pos())
	})
}

// exportedSummary returns the summary of obj with nothing in it that only this package knows.
func (in *interpreter) exportedSummary(obj types.Object) *term.Summary {
	var s *term.Summary
	switch obj := obj.(type) {
	case *types.Func:
		s = in.inferred(obj.Origin())
	case *types.Var:
		if in.code.IsShared(obj) {
			s = &term.Summary{Results: []*term.Term{term.NewShared(sharedKey(obj))}}
		}
	}
	if s == nil {
		return nil
	}
	return s.Resolve(in.solver.fields.value)
}
