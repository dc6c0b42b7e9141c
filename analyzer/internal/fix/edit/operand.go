package edit

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/variant"
	"github.com/urlencvet/urlencvet/analyzer/internal/source/gotype"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
)

// AddEscaper wraps an operand in an escaper.
func (e *Editor) AddEscaper(operand variant.Operand, escaper Escaper) *Change {
	expr := e.OperandExpr(operand)
	if expr == nil {
		return Refuse("the value is no expression of its own where it joins the URL")
	}
	c, pos := &Change{message: "Escape with " + escaper.Name, file: e.FileAt(expr.Pos())}, expr.Pos()
	open, closing := e.asString(c, operand, expr)
	open, closing = e.functionFor(c, pos, escaper.Place)+"("+open, closing+")"
	switch {
	case escaper.Place == place.Anywhere && escaper.KeepsSlash:
		open, closing = e.qualified(c, pos, "strings", "NewReplacer")+`("+", "%20", "%2F", "/").Replace(`+open, closing+")"
	case escaper.Place == place.Anywhere:
		before, after := e.replacement(c, pos, "+", "%20")
		open, closing = before+open, closing+after
	case escaper.KeepsSlash:
		before, after := e.replacement(c, pos, "%2F", "/")
		open, closing = before+open, closing+after
	}
	return c.wrap(expr, open, closing)
}

// functionFor returns the escaper that a change calls for a place. If that is the user's own, its message says so.
func (e *Editor) functionFor(c *Change, pos token.Pos, dest place.Place) string {
	if dest != place.Segment {
		return e.qualified(c, pos, "net/url", "QueryEscape")
	}
	if chosen, ok := e.chosenAt(c, pos); ok {
		c.message = strings.Replace(c.message, "url.PathEscape", chosen, 1)
		return chosen
	}
	return e.qualified(c, pos, "net/url", "PathEscape")
}

// asString returns the code on either side of an operand that makes it a string.
func (e *Editor) asString(c *Change, operand variant.Operand, expr ast.Expr) (open, closing string) {
	t := e.info.TypeOf(expr)
	isPrinted := func(method string) bool {
		found, _, _ := types.LookupFieldOrMethod(t, false, nil, method)
		return found != nil
	}
	switch {
	case e.isPlainString(expr):
	case !e.takesAnyType(operand):
		c.refuse("the value is not a plain string where it joins the URL")
	case gotype.IsString(t) && !slices.ContainsFunc([]string{"String", "Error", "Format"}, isPrinted) && e.isPredeclared("string", expr.Pos()): // type ID string
		return "string(", ")"
	case e.visibleImport(c.file, expr.Pos(), "fmt", "Sprint") != nil && !gotype.IsList(t) && !operand.IsArgument:
		return e.qualified(c, expr.Pos(), "fmt", "Sprint") + "(", ")"
	default:
		c.refuse("the value is not a string where it joins the URL")
	}
	return open, closing
}

// takesAnyType reports whether an operand is one of those of a function like fmt.Sprintf.
func (e *Editor) takesAnyType(operand variant.Operand) bool {
	call, ok := e.Expression(operand.Site.Pos).(*ast.CallExpr)
	if !ok {
		return false
	}
	sig := e.info.TypeOf(call.Fun).Underlying().(*types.Signature)
	last := sig.Params().Len() - 1
	isVariadic := sig.Variadic() && (!operand.IsArgument || operand.Index >= last)
	return isVariadic && types.IsInterface(sig.Params().At(last).Type().(*types.Slice).Elem())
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

// argument returns an operand of a call. Those of a function such as fmt.Sprintf are counted from the first variadic one.
func (e *Editor) argument(call *ast.CallExpr, operand variant.Operand) ast.Expr {
	fn, _ := typeutil.Callee(e.info, call).(*types.Func)
	if fn == nil || call.Lparen != operand.Site.Pos {
		return nil
	}
	args, index, params := call.Args, operand.Index, fn.Signature().Params().Len()
	if call.Ellipsis.IsValid() {
		args = args[:len(args)-1]
	}
	switch {
	case fn.FullName() == "strings.Join":
		args = e.elementsOf(args[0])
	case len(call.Args) == 1 && params > 1 && !fn.Signature().Variadic(), e.isMethodExpression(call.Fun): // f(g()), or T.m(t, s)
		return nil
	case fn.Signature().Variadic() && !operand.IsArgument:
		index += params - 1
	}
	if index >= len(args) {
		return nil
	}
	return args[index]
}

// elementsOf returns those of a list that is written out in place.
func (e *Editor) elementsOf(list ast.Expr) []ast.Expr {
	isKeyed := func(element ast.Expr) bool {
		_, is := element.(*ast.KeyValueExpr)
		return is
	}
	if literal, ok := list.(*ast.CompositeLit); ok && !slices.ContainsFunc(literal.Elts, isKeyed) {
		return literal.Elts
	}
	return nil
}

func (e *Editor) isMethodExpression(fun ast.Expr) bool {
	selector, _ := ast.Unparen(fun).(*ast.SelectorExpr)
	selection := e.info.Selections[selector]
	return selection != nil && selection.Kind() == types.MethodExpr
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
