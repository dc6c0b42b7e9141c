package interp

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"go/token"
	"go/types"
	"iter"
	"slices"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/contract"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/model"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/source/gotype"
	"github.com/urlencvet/urlencvet/internal/outcome"
)

// Facts returns the contracts that the package declares, and the summaries of its other objects.
// The function quiet returns the rules that are dealt with at a site, so that no other package reports them again.
func (r *Result) Facts(declared map[types.Object]contract.Contract, quiet func(term.Site) string) map[types.Object]*model.Fact {
	facts := map[types.Object]*model.Fact{}
	for obj, c := range declared {
		facts[obj] = &model.Fact{Contract: c}
	}
	if r.interpreter == nil {
		return facts
	}
	for _, obj := range r.interpreter.exportedObjects() {
		if s := r.interpreter.exportedSummary(obj); s != nil && (s.IsInformative() || model.MayBeCheck(obj)) && declared[obj] == nil {
			facts[obj] = &model.Fact{Produces: s.Produces(), Consumes: s.Consumes(), Summary: term.Marshal(s, r.exporter(obj, quiet))}
		}
	}
	return facts
}

// exporter returns the function that gives a site in the summary of obj as other packages see it.
func (r *Result) exporter(obj types.Object, quiet func(term.Site) string) func(term.Site) term.Site {
	name, anchors := qualifiedName(obj), map[token.Pos]outcome.Anchor{}
	return func(site term.Site) term.Site {
		exported := term.Site{Symbol: site.Symbol, In: name, Quiet: site.Quiet + quiet(site)}
		if r.Anchors == nil || !site.Pos.IsValid() {
			return exported
		}
		if anchors[site.Pos] == "" {
			digest := sha256.Sum256(fmt.Append(nil, obj.Pkg().Path(), name, len(anchors)))
			anchors[site.Pos] = outcome.Anchor(hex.EncodeToString(digest[:6]))
			r.Anchors[anchors[site.Pos]] = site.Pos
		}
		exported.Trail = site.Trail + " " + string(anchors[site.Pos])
		return exported
	}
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

// HandedOn yields what the callers and readers of some objects get from them.
func (r *Result) HandedOn(objects []types.Object) iter.Seq[term.Use] {
	return func(yield func(term.Use) bool) {
		if r.interpreter == nil {
			return
		}
		for _, obj := range objects {
			for _, use := range cmp.Or(r.interpreter.exportedSummary(obj), new(term.Summary)).HandedOn() {
				if !yield(use) {
					return
				}
			}
		}
	}
}
