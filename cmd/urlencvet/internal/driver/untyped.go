package driver

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// dropUntyped takes out the bodies and initialisers in which types are missing, so that they count as out of sight.
func (c *checked) dropUntyped() {
	for _, file := range c.files {
		for _, decl := range file.Decls {
			if fn, ok := decl.(*ast.FuncDecl); ok && !c.isTyped(fn) {
				fn.Body = nil
			}
		}
	}
	c.info.InitOrder = slices.DeleteFunc(c.info.InitOrder, func(init *types.Initializer) bool { return !c.isTyped(init.Rhs) })
}

func (c *checked) isTyped(syntax ast.Node) bool {
	if slices.ContainsFunc(c.hard, func(pos token.Pos) bool { return syntax.Pos() <= pos && pos < syntax.End() }) {
		return false
	}
	for n := range ast.Preorder(syntax) {
		if id, ok := n.(*ast.Ident); ok && !c.isKnown(id) {
			return false
		}
	}
	return true
}

func (c *checked) isKnown(id *ast.Ident) bool {
	switch obj := c.info.ObjectOf(id).(type) {
	case nil: // Have: switch x := v.(type), or _ = v
		_, isDefined := c.info.Defs[id]
		return isDefined || id.Name == "_"
	case *types.PkgName, *types.Label, *types.Builtin, *types.Nil:
		return true
	default:
		return isValid(obj.Type())
	}
}

// isValid looks no deeper than an expression's own type does. A field of another has an identifier of its own.
func isValid(t types.Type) bool {
	switch t := t.(type) {
	case *types.Signature:
		return isValid(t.Params()) && isValid(t.Results())
	case *types.Tuple:
		return !slices.ContainsFunc(slices.Collect(t.Variables()), func(v *types.Var) bool { return !isValid(v.Type()) })
	case interface{ Elem() types.Type }: // array, channel, map, pointer or slice
		return isValid(t.Elem())
	}
	return t.Underlying() != types.Typ[types.Invalid]
}
