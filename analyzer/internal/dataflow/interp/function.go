package interp

import (
	"go/types"

	"golang.org/x/tools/go/ssa"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
)

// function returns a named function as a value.
func (f *frame) function(fn *ssa.Function) *term.Term {
	params := fn.Signature.Params().Len()
	if obj, isNamed := fn.Object().(*types.Func); isNamed && f.isKnownByName(fn, obj) {
		pos := f.pos
		if f.in.apis.IsCoder(obj) {
			pos = f.in.references.near(obj, pos)
		}
		return term.NewFunc(f.in.summaryOf(obj, pos), params)
	}
	if s := f.in.summary(fn); s != nil {
		return term.NewFunc(s, params)
	}
	return term.Anything
}

// isKnownByName reports whether fn is a declaration that a contract, model or fact speaks for, and not a wrapper of one.
func (f *frame) isKnownByName(fn *ssa.Function, obj *types.Func) bool {
	isWrapper := len(fn.Blocks) > 0 && fn.Origin() == nil
	return !isWrapper && (obj.Pkg() != f.in.pkg.Pkg || f.in.apis.Contract(obj) != nil)
}

func (f *frame) closure(closure *ssa.MakeClosure) *term.Term {
	captured := make([]*term.Term, len(closure.Bindings))
	for i, binding := range closure.Bindings {
		captured[i] = f.value(binding)
	}
	fn := closure.Fn.(*ssa.Function)
	s := f.in.summary(fn)
	// Have: encode := pct.Form.Encode
	if method, ok := fn.Object().(*types.Func); ok && f.in.apis.IsCoder(method) {
		s = f.in.boundSummary(method, closure.Pos())
	}
	if s == nil {
		return term.Anything
	}
	return f.bounded(term.NewFunc(s, len(fn.Params), captured...))
}
