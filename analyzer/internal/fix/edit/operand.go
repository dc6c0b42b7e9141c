package edit

import (
	"go/ast"
	"go/token"
	"go/types"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/variant"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
)

// AddEscaper wraps an operand in the escaper for a place.
func (e *Editor) AddEscaper(operand variant.Operand, dest place.Place) *Change {
	expr := e.OperandExpr(operand)
	if expr == nil || !e.isPlainString(expr) {
		return Refuse("the value is not a plain string where it joins the URL")
	}
	c := &Change{message: "Escape with " + e.EscaperFor(token.NoPos, dest).Name, file: e.FileAt(expr.Pos())}
	name := "QueryEscape"
	if dest == place.Segment {
		if chosen, ok := e.chosenAt(c, expr.Pos()); ok {
			c.message = "Escape with " + chosen
			return c.wrap(expr, chosen+"(", ")")
		}
		name = "PathEscape"
	}
	open, closing := e.qualified(c, expr.Pos(), "net/url", name)+"(", ")"
	if dest == place.Anywhere {
		before, after := e.repair(c, expr.Pos())
		open, closing = before+open, closing+after
	}
	return c.wrap(expr, open, closing)
}

// OperandExpr returns the expression of an operand, or nil.
func (e *Editor) OperandExpr(operand variant.Operand) ast.Expr {
	p := e.pathAt(operand.Site.Pos)
	if operand.Site.In != "" || p == nil {
		return nil
	}
	switch n := p[0].(type) {
	case *ast.BinaryExpr:
		return []ast.Expr{n.X, n.Y}[operand.Index]
	case *ast.CallExpr:
		return e.argument(n, operand)
	}
	for _, n := range p { // s += operand
		if assign, ok := n.(*ast.AssignStmt); ok && assign.Pos() == operand.Site.Pos && assign.Tok == token.ADD_ASSIGN && operand.Index == 1 {
			return assign.Rhs[0]
		}
	}
	return nil
}

// argument counts the operands of a variadic call from the first variadic one.
func (e *Editor) argument(call *ast.CallExpr, operand variant.Operand) ast.Expr {
	fn := typeutil.StaticCallee(e.info, call)
	if fn == nil || call.Ellipsis.IsValid() || call.Lparen != operand.Site.Pos {
		return nil
	}
	index := operand.Index
	if fn.Signature().Variadic() {
		index += fn.Signature().Params().Len() - 1
	}
	if index >= len(call.Args) {
		return nil
	}
	return call.Args[index]
}

// UseEscapedPath turns the read of URL.Path at pos into a call of EscapedPath.
func (e *Editor) UseEscapedPath(pos token.Pos) *Change {
	p := e.pathAt(pos)
	selector, ok := e.Expression(pos).(*ast.SelectorExpr)
	if !ok || selector.Sel.Name != "Path" {
		return Refuse("the path is not read as the field URL.Path here")
	}
	receiver := e.info.Types[selector.X]
	method, _, _ := types.LookupFieldOrMethod(receiver.Type, receiver.Addressable(), e.pass.Pkg, "EscapedPath")
	if method == nil || method.Pkg().Path() != "net/url" || isTarget(p[1:]) {
		return Refuse("EscapedPath cannot stand where the field does")
	}
	c := &Change{message: "Use EscapedPath", file: p.file()}
	return c.replace(selector.Sel.Pos(), selector.Sel.End(), "EscapedPath()")
}

// isTarget reports whether an expression is assigned to, or has its address taken.
func isTarget(p path) bool {
	switch parent := p.up()[0].(type) {
	case *ast.AssignStmt:
		return p[0].Pos() < parent.TokPos
	case *ast.RangeStmt:
		return p[0].Pos() < parent.TokPos
	case *ast.UnaryExpr:
		return parent.Op == token.AND
	}
	return false
}
