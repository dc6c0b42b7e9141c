package flow

import (
	"go/token"
	"go/types"

	"golang.org/x/tools/go/ssa"

	"github.com/urlencvet/urlencvet/analyzer/internal/text"
)

// box returns a value as an interface holds it.
func (f *frame) box(v *ssa.MakeInterface) *text.Term {
	t, concrete := f.value(v.X), v.X.Type()
	printed := t
	stringer := f.method(concrete, "String")
	switch {
	case stringer != nil && stringer.Signature().Params().Len() == 0 && !isBuffer(concrete):
		printed = text.Bind(f.summaryOf(stringer, f.pos), []*text.Term{t}, token.NoPos).Result(0)
	case isBasic(concrete, types.IsNumeric|types.IsBoolean) && t.Kind != text.Number:
		return text.Digits
	case isBasic(concrete, types.IsString) && typeName(concrete) != nil:
		// Its type may say what state it is in.
	case !f.hasOwnMethods(v.Type()):
		return t
	case !isBasic(concrete, types.IsString):
		printed = text.Anything
	}
	return text.NewBox(concrete.String(), t, printed, func(name string) *text.Summary {
		if method := f.method(concrete, name); method != nil {
			return f.summaryOf(method, token.NoPos)
		}
		return nil
	})
}

// hasOwnMethods reports whether t is an interface with methods from outside the standard library.
func (p *program) hasOwnMethods(t types.Type) bool {
	if iface, ok := t.Underlying().(*types.Interface); ok {
		for method := range iface.Methods() {
			if !p.isStandard(method) {
				return true
			}
		}
	}
	return false
}

// method returns a method that the type t itself declares, or nil.
func (p *program) method(t types.Type, name string) *types.Func {
	if named, ok := types.Unalias(deref(t)).(*types.Named); ok {
		for method := range named.Origin().Methods() {
			if method.Name() == name {
				return method
			}
		}
	}
	return nil
}

// soleImplementation returns the one method in this package, tests aside,
// that a method of one of its interfaces can stand for, or nil.
func (p *program) soleImplementation(abstract *types.Func) (sole *types.Func) {
	if abstract.Pkg() != p.pass.Pkg {
		return nil
	}
	iface := abstract.Signature().Recv().Type().Underlying().(*types.Interface)
	for _, method := range p.methodsNamed(abstract.Name()) {
		if !p.implements(deref(method.Signature().Recv().Type()), iface) {
			continue
		}
		if sole != nil {
			return nil
		}
		sole = method
	}
	return sole
}

// An implementation is a type that may have all the methods of an interface.
type implementation struct {
	concrete types.Type
	iface    *types.Interface
}

// implements asks go/types once for each pair, and not for each method, since the answer takes a look at all of them.
func (p *program) implements(concrete types.Type, iface *types.Interface) bool {
	key := implementation{concrete, iface}
	does, known := p.implemented[key]
	if !known {
		does = types.Implements(types.NewPointer(concrete), iface)
		p.implemented[key] = does
	}
	return does
}

func (p *program) methodsNamed(name string) []*types.Func {
	if p.methods == nil {
		p.methods = map[string][]*types.Func{}
		for _, u := range p.units {
			if u.fn != nil && u.fn.Signature().Recv() != nil && !u.inTest {
				p.methods[u.fn.Name()] = append(p.methods[u.fn.Name()], u.fn)
			}
		}
	}
	return p.methods[name]
}
