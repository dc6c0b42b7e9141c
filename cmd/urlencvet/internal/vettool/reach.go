package vettool

import "go/types"

// A reach is a set of objects that code can get at.
type reach map[types.Object]bool

// reachableFrom returns the objects, of any package, that an importer of pkg
// can get at without a further import.
func reachableFrom(pkg *types.Package) reach {
	r := make(reach)
	for _, name := range pkg.Scope().Names() {
		r.addIfExported(pkg.Scope().Lookup(name))
	}
	return r
}

func (r reach) addIfExported(object types.Object) {
	if object.Exported() {
		r.add(object)
	}
}

func (r reach) add(object types.Object) {
	if r[object] {
		return
	}
	r[object] = true
	if named, ok := object.Type().(*types.Named); ok && named.Obj() == object {
		for method := range named.Methods() {
			r.addIfExported(method)
		}
		r.walk(named.Underlying())
	} else {
		r.walk(object.Type())
	}
}

func (r reach) walk(t types.Type) {
	switch t := types.Unalias(t).(type) {
	case *types.Named:
		r.add(t.Origin().Obj())
		for argument := range t.TypeArgs().Types() {
			r.walk(argument)
		}
	case *types.Struct:
		for field := range t.Fields() {
			if field.Exported() || field.Embedded() {
				r.add(field.Origin())
			}
		}
	case *types.Interface:
		for method := range t.Methods() {
			r.addIfExported(method.Origin())
		}
	case *types.Signature:
		r.walk(t.Params())
		r.walk(t.Results())
	case *types.Tuple:
		for v := range t.Variables() {
			r.walk(v.Type())
		}
	case *types.Map:
		r.walk(t.Key())
		r.walk(t.Elem())
	case interface{ Elem() types.Type }: // array, channel, pointer or slice
		r.walk(t.Elem())
	}
}
