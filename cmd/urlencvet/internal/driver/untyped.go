package driver

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"
)

// findUntyped returns the functions and initialisers in which types are missing.
func (c *checked) findUntyped() (untyped []ast.Node) {
	var hard []token.Pos
	for _, err := range c.errors {
		if isHard(err) {
			hard = append(hard, err.(types.Error).Pos)
		}
	}
	for _, file := range c.files {
		for _, decl := range file.Decls {
			if fn, ok := decl.(*ast.FuncDecl); ok && fn.Body != nil && !c.isTyped(fn, hard) {
				untyped = append(untyped, fn)
			}
		}
	}
	for _, init := range c.info.InitOrder {
		if !c.isTyped(init.Rhs, hard) || !isValid(types.NewTuple(init.Lhs...)) {
			untyped = append(untyped, init.Rhs)
		}
	}
	return untyped
}

// dropUntyped takes those out, so that they count as out of sight.
func (c *checked) dropUntyped() {
	isUntyped := map[ast.Node]bool{}
	for _, syntax := range c.untyped {
		isUntyped[syntax] = true
		if fn, ok := syntax.(*ast.FuncDecl); ok {
			fn.Body = nil
		}
	}
	c.info.InitOrder = slices.DeleteFunc(c.info.InitOrder, func(init *types.Initializer) bool { return isUntyped[init.Rhs] })
}

func (c *checked) isTyped(syntax ast.Node, errors []token.Pos) bool {
	if slices.ContainsFunc(errors, func(pos token.Pos) bool { return syntax.Pos() <= pos && pos < syntax.End() }) {
		return false
	}
	for n := range ast.Preorder(syntax) {
		if e, ok := n.(ast.Expr); ok && !c.hasType(e) {
			return false
		}
	}
	return true
}

func (c *checked) hasType(e ast.Expr) bool {
	if id, ok := e.(*ast.Ident); ok {
		return c.isKnown(id)
	}
	recorded, ok := c.info.Types[e]
	if !ok || recorded.IsBuiltin() {
		return true
	}
	// A literal can set a field without naming it.
	if literal, ok := e.(*ast.CompositeLit); ok && len(literal.Elts) > 0 {
		if fields, ok := recorded.Type.Underlying().(*types.Struct); ok && !isKeyed(literal.Elts[0]) {
			return isValid(types.NewTuple(slices.Collect(fields.Fields())...))
		}
	}
	return isValid(recorded.Type)
}

func isKeyed(element ast.Expr) bool {
	_, ok := element.(*ast.KeyValueExpr)
	return ok
}

func (c *checked) isKnown(id *ast.Ident) bool {
	switch obj := c.info.ObjectOf(id).(type) {
	case nil: // Have: switch x := v.(type), or _ = v
		_, isDefined := c.info.Defs[id]
		return isDefined || id.Name == "_"
	case *types.PkgName, *types.Label, *types.Builtin, *types.Nil:
		return true
	case *types.Const: // Have: const K Kind = C.K, which has a type and no value
		return isValid(obj.Type()) && obj.Val().Kind() != constant.Unknown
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
		if !isValid(t.Elem()) {
			return false
		}
	}
	// Only one step below a named type, which may refer to itself.
	switch t := t.Underlying().(type) {
	case *types.Map:
		return !isMissing(t.Key()) && !isMissing(t.Elem())
	case interface{ Elem() types.Type }:
		return !isMissing(t.Elem())
	}
	return !isMissing(t)
}

func isMissing(t types.Type) bool {
	return t.Underlying() == types.Typ[types.Invalid]
}
