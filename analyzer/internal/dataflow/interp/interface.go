package interp

import (
	"go/token"
	"go/types"

	"golang.org/x/tools/go/ssa"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/source/gotype"
)

// box returns a value as an interface holds it.
func (f *frame) box(v *ssa.MakeInterface) *term.Term {
	t, concrete := f.value(v.X), v.X.Type()
	printed := t
	stringer := ownMethod(concrete, "String")
	switch {
	case stringer != nil && stringer.Signature().Params().Len() == 0 && !gotype.IsBuffer(concrete):
		printed = term.Bind(f.in.summaryOf(stringer, f.pos), []*term.Term{t}, token.NoPos).Result(0)
	case gotype.IsBasic(concrete, types.IsNumeric|types.IsBoolean) && t.Form != term.Number:
		return term.Digits
	case gotype.IsString(concrete) && gotype.NameOf(concrete) != nil:
		// Its type may say what state it is in.
	case !f.hasOwnMethods(v.Type()):
		return t
	case !gotype.IsString(concrete):
		printed = term.Anything
	}
	return term.NewBox(concrete.String(), t, printed, func(name string) *term.Summary {
		if method := ownMethod(concrete, name); method != nil {
			return f.in.summaryOf(method, token.NoPos)
		}
		return nil
	})
}

// hasOwnMethods reports whether t is an interface with methods from outside the standard library.
func (f *frame) hasOwnMethods(t types.Type) bool {
	if iface, ok := t.Underlying().(*types.Interface); ok {
		for method := range iface.Methods() {
			if !f.in.apis.IsStandard(method) {
				return true
			}
		}
	}
	return false
}
