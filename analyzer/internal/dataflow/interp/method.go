package interp

import (
	"go/types"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/decls"
	"github.com/urlencvet/urlencvet/analyzer/internal/source/gotype"
)

// methods finds the method that a call through an interface runs.
type methods struct {
	pkg         *types.Package
	byName      map[string][]*types.Func
	implemented map[implementation]bool
}

func newMethods(pkg *types.Package, code *decls.Selection) *methods {
	m := &methods{pkg, map[string][]*types.Func{}, map[implementation]bool{}}
	for method := range code.Methods() {
		m.byName[method.Name()] = append(m.byName[method.Name()], method)
	}
	return m
}

// ownMethod returns a method that the type t itself declares, or nil.
func ownMethod(t types.Type, name string) *types.Func {
	if named, ok := types.Unalias(gotype.Deref(t)).(*types.Named); ok {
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
func (m *methods) soleImplementation(abstract *types.Func) (sole *types.Func) {
	if abstract.Pkg() != m.pkg {
		return nil
	}
	iface := abstract.Signature().Recv().Type().Underlying().(*types.Interface)
	for _, method := range m.byName[abstract.Name()] {
		if !m.implements(gotype.Deref(method.Signature().Recv().Type()), iface) {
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
func (m *methods) implements(concrete types.Type, iface *types.Interface) bool {
	key := implementation{concrete, iface}
	does, known := m.implemented[key]
	if !known {
		does = types.Implements(types.NewPointer(concrete), iface)
		m.implemented[key] = does
	}
	return does
}
