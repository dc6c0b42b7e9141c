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
// source of some packages. It reports whether there were any. A table whose keys do not rise may come out too short.
func Thin(file *ast.File) (isThinned bool) {
	for _, decl := range file.Decls {
		if vars, ok := decl.(*ast.GenDecl); ok && vars.Tok == token.VAR {
			ast.Inspect(vars, func(n ast.Node) bool {
				table, isLiteral := n.(*ast.CompositeLit)
				if isLiteral && len(table.Elts) > 2*tableHead && isNumeric(table) {
					shorten(table)
					isThinned = true
				}
				_, isFunc := n.(*ast.FuncLit)
				return !isFunc
			})
		}
	}
	return isThinned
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

// shorten keeps the first elements, and what gives an array its length: the last key and all after it, or else the count.
func shorten(table *ast.CompositeLit) {
	all, tail := table.Elts, len(table.Elts)
	for i, element := range all {
		if _, isKeyed := element.(*ast.KeyValueExpr); isKeyed {
			tail = i
		}
	}
	table.Elts = slices.Concat(all[:min(tableHead, tail)], all[tail:])
	if array, ok := table.Type.(*ast.ArrayType); ok && tail == len(all) {
		if dots, isCounted := array.Len.(*ast.Ellipsis); isCounted {
			array.Len = &ast.BasicLit{ValuePos: dots.Pos(), Kind: token.INT, Value: strconv.Itoa(len(all))}
		}
	}
}
