package outline

import (
	"go/ast"
	"go/token"
	"slices"
	"strconv"
)

// tableHead is how many elements of a table are kept.
const tableHead = 32

// Thin cuts short the tables of numbers in the variables of a file. They hold no text, and are half the
// source of some packages. No type changes.
func Thin(file *ast.File) {
	for _, decl := range file.Decls {
		if vars, ok := decl.(*ast.GenDecl); ok && vars.Tok == token.VAR {
			ast.Inspect(vars, func(n ast.Node) bool {
				table, isLiteral := n.(*ast.CompositeLit)
				if isLiteral && len(table.Elts) > 2*tableHead && isNumeric(table) {
					shorten(table)
				}
				_, isFunc := n.(*ast.FuncLit)
				return !isFunc
			})
		}
	}
}

func isNumeric(e ast.Expr) bool {
	switch e := e.(type) {
	case *ast.BasicLit:
		return e.Kind != token.STRING
	case *ast.UnaryExpr:
		return isNumeric(e.X)
	case *ast.BinaryExpr:
		return isNumeric(e.X) && isNumeric(e.Y)
	case *ast.KeyValueExpr:
		_, isField := e.Key.(*ast.Ident)
		return (isField || isNumeric(e.Key)) && isNumeric(e.Value)
	case *ast.CompositeLit:
		return !slices.ContainsFunc(e.Elts, func(element ast.Expr) bool { return !isNumeric(element) })
	}
	return false
}

// shorten keeps the first elements, and writes out the length of a [...]T. Only types can tell that of one with keys, so it stays whole.
func shorten(table *ast.CompositeLit) {
	if array, ok := table.Type.(*ast.ArrayType); ok {
		if dots, isCounted := array.Len.(*ast.Ellipsis); isCounted {
			if slices.ContainsFunc(table.Elts, isKeyed) {
				return
			}
			array.Len = &ast.BasicLit{ValuePos: dots.Pos(), Kind: token.INT, Value: strconv.Itoa(len(table.Elts))}
		}
	}
	table.Elts = slices.Clone(table.Elts[:tableHead])
}

func isKeyed(element ast.Expr) bool {
	_, ok := element.(*ast.KeyValueExpr)
	return ok
}
