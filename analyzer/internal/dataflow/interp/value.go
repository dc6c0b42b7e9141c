package interp

import (
	"go/constant"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/source/gotype"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
)

// maxArray bounds the arrays whose elements are told apart.
const maxArray = 64

func zero(t types.Type) *term.Term {
	if array, ok := t.Underlying().(*types.Array); ok && array.Len() <= maxArray && (gotype.MayHoldText(array.Elem()) || array.Len() <= 4) {
		return term.NewList(slices.Repeat([]*term.Term{term.Zero}, int(array.Len()))...)
	}
	return term.Zero
}

// value returns what v is at this point.
func (f *frame) value(v ssa.Value) *term.Term {
	switch v := v.(type) {
	case *ssa.Const:
		return f.constant(v)
	case *ssa.Function:
		return f.function(v)
	case *ssa.MakeClosure:
		return f.closure(v)
	}
	return f.assumed(f.read(f.locate(v)))
}

// initial returns what v is where it is defined.
func (f *frame) initial(v ssa.Value) *term.Term {
	if t := f.values[v]; t != nil {
		return t
	}
	switch v := v.(type) {
	case *ssa.Global:
		return f.global(v)
	case *ssa.Const:
		return f.constant(v)
	}
	return f.unknown(v, "")
}

// unknown returns a value of its own for v, and for each time round a loop.
func (f *frame) unknown(v ssa.Value, name string) *term.Term {
	identity := term.Mix(uint64(f.fn.Pos()), term.Hash(v.Name()))
	if def, ok := v.(ssa.Instruction); ok && f.prev != nil && f.cfg.inLoop[def.Block().Index] {
		identity++
	}
	return term.NewUnknown(name, identity)
}

func (f *frame) constant(c *ssa.Const) *term.Term {
	if c.Value == nil {
		switch c.Type().Underlying().(type) {
		case *types.Pointer, *types.Interface, *types.Signature:
			return term.Nothing
		}
		return term.Zero
	}
	switch c.Value.Kind() {
	case constant.String:
		s := constant.StringVal(c.Value)
		if mayBeFlawed(s) {
			return term.NewConstAt(s, &term.Site{Pos: f.pos})
		}
		return term.NewConst(s)
	case constant.Bool:
		return term.NewBool(constant.BoolVal(c.Value))
	case constant.Int:
		if n, exact := constant.Int64Val(c.Value); exact {
			return term.NewNumber(n)
		}
	}
	return term.Digits
}

// mayBeFlawed reports whether a rule could find fault with a constant, which then needs a position.
func mayBeFlawed(s string) bool {
	_, query, _ := strings.Cut(s, "?")
	hasLogin := strings.Contains(s, "://") && strings.Contains(s, "@")
	return hasLogin || place.StartsWithKey(query) || strings.ContainsAny(s, "% ") && strings.ContainsAny(s, "/?=%")
}
