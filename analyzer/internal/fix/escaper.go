package fix

import (
	"go/ast"
	"go/token"
	"go/types"
	"strings"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/urlencvet/urlencvet/analyzer/internal/text"
)

// EscaperName returns how to write the escaper for a place, in a message.
func EscaperName(place text.Place) string {
	switch place {
	case text.Segment:
		return "url.PathEscape"
	case text.QueryValue:
		return "url.QueryEscape"
	}
	return `url.QueryEscape with "+" replaced by "%20"`
}

// A reference is a place where the code names a function of net/url.
type reference struct {
	name *ast.Ident
	expr ast.Expr      // with its qualifier
	call *ast.CallExpr // if it is called right there
	path path          // of the call, or else of expr
}

// referenceAt returns the reference that is called at pos, or stands there.
func (e *Editor) referenceAt(pos token.Pos) (r reference, ok bool) {
	if r.path = e.pathAt(pos); len(r.path) < 2 {
		return r, false
	}
	if call, isCall := r.path[0].(*ast.CallExpr); isCall && call.Lparen == pos {
		r.call, r.expr = call, ast.Unparen(call.Fun)
	} else if r.expr, ok = e.Expression(pos).(ast.Expr); !ok {
		return r, false
	}
	r.name, _ = r.expr.(*ast.Ident)
	if selector, qualified := r.expr.(*ast.SelectorExpr); qualified {
		r.name = selector.Sel
	}
	fn, isFunc := e.info.Uses[r.name].(*types.Func)
	return r, isFunc && fn.Pkg() != nil && fn.Pkg().Path() == "net/url"
}

func (r reference) isEscaper() bool {
	return r.name.Name == "QueryEscape" || r.name.Name == "PathEscape"
}

// rename makes the reference one to another function of net/url.
func (e *Editor) rename(c *Change, r reference, name string) *Change {
	if r.name.Name == name {
		return c
	}
	if r.expr == ast.Expr(r.name) && !e.isDotImported(name, r.name.Pos()) {
		return nil
	}
	return c.replace(r.name.Pos(), r.name.End(), name)
}

// SwapEscaper puts the escaper for a place at pos, where an escaper or Values.Encode is.
func (e *Editor) SwapEscaper(pos token.Pos, place text.Place) *Change {
	r, ok := e.referenceAt(pos)
	if !ok || !r.isEscaper() && (r.name.Name != "Encode" || r.call == nil || place != text.Anywhere) {
		return nil
	}
	c := &Change{message: "Use " + EscaperName(place), file: r.path.file()}
	if place == text.Segment {
		return e.rename(c, r, "PathEscape")
	}
	if r.isEscaper() {
		if c = e.rename(c, r, "QueryEscape"); c == nil || place == text.QueryValue {
			return c
		}
	}
	open, closing := e.repair(c, pos)
	if r.call != nil {
		return c.wrap(r.call, open, closing)
	}
	if !e.isPredeclared("string", pos) {
		return nil
	}
	param := e.freeName(c.file, "text", "plainText")
	return c.wrap(r.expr, "func("+param+" string) string { return "+open, "("+param+")"+closing+" }")
}

// repair returns the code on either side of an escaped text that spells its spaces as %20.
func (e *Editor) repair(c *Change, pos token.Pos) (open, closing string) {
	if version := e.info.FileVersions[c.file]; version != "" && isBefore(version, "go1.12") {
		return e.qualified(c, pos, "strings", "Replace") + "(", `, "+", "%20", -1)`
	}
	return e.qualified(c, pos, "strings", "ReplaceAll") + "(", `, "+", "%20")`
}

// wrap puts code on either side of a node. An edit that begins where the node does takes the opening in.
func (c *Change) wrap(n ast.Node, open, closing string) *Change {
	for i, edit := range c.edits {
		if edit.Pos == n.Pos() {
			c.edits[i].NewText = append([]byte(open), edit.NewText...)
			return c.insert(n.End(), closing)
		}
	}
	return c.insert(n.Pos(), open).insert(n.End(), closing)
}

// SwapDecoder puts the other decoder at pos.
func (e *Editor) SwapDecoder(pos token.Pos) *Change {
	r, ok := e.referenceAt(pos)
	if !ok {
		return nil
	}
	other := map[string]string{"QueryUnescape": "PathUnescape", "PathUnescape": "QueryUnescape"}[r.name.Name]
	if other == "" {
		return nil
	}
	return e.rename(&Change{message: "Use url." + other, file: r.path.file()}, r, other)
}

// RemoveEscaper leaves of the call at pos only its argument. It leaves a call
// inside another escaper alone, since that is sometimes meant.
func (e *Editor) RemoveEscaper(pos token.Pos) *Change {
	r, ok := e.referenceAt(pos)
	if !ok || r.call == nil || !r.isEscaper() || len(r.call.Args) != 1 || !e.isPlainString(r.call.Args[0]) {
		return nil
	}
	c := &Change{message: "Remove url." + r.name.Name, file: r.path.file()}
	if e.RepairOf(pos).IsValid() {
		r.path = r.path[1:]
	}
	switch parent := r.path.up(); n := parent[0].(type) {
	case *ast.CallExpr:
		if outer, ok := e.referenceAt(n.Lparen); ok && outer.isEscaper() {
			return nil
		}
	case *ast.AssignStmt:
		if n.Tok == token.ASSIGN && len(n.Lhs) == 1 && isSame(n.Lhs[0], r.call.Args[0]) {
			return e.deleteStatement(c, parent)
		}
	case *ast.IndexExpr, *ast.SliceExpr, *ast.ExprStmt:
		return nil
	}
	return c.unwrap(r.path[0], r.call.Args[0], "")
}

// RepairOf returns the position of the call around the escaper at pos that
// only spells one byte another way, if there is one. It goes when the escaper does.
func (e *Editor) RepairOf(pos token.Pos) token.Pos {
	r, ok := e.referenceAt(pos)
	if !ok || r.call == nil {
		return token.NoPos
	}
	if outer := e.respelling(r.path[1]); outer != nil && outer.Args[0] == r.call {
		return outer.Lparen
	}
	return token.NoPos
}

// respelling returns n if it is a call that replaces some text by an escape.
func (e *Editor) respelling(n ast.Node) *ast.CallExpr {
	call, ok := n.(*ast.CallExpr)
	if !ok || len(call.Args) < 3 || !text.IsEscapeSequence(e.stringValue(call.Args[2])) {
		return nil
	}
	if fn := typeutil.StaticCallee(e.info, call); fn == nil || !strings.HasPrefix(fn.FullName(), "strings.Replace") {
		return nil
	}
	return call
}

// unwrap replaces a call by an argument within it, and then rest.
func (c *Change) unwrap(call ast.Node, arg ast.Expr, rest string) *Change {
	if hasComment(c.file, call.Pos(), arg.Pos()) || hasComment(c.file, arg.End(), call.End()) {
		return nil
	}
	return c.replace(call.Pos(), arg.Pos(), "").replace(arg.End(), call.End(), rest)
}

// isSame reports whether two expressions are one variable.
func isSame(a, b ast.Expr) bool {
	for n := range ast.Preorder(a) {
		if _, isCall := n.(*ast.CallExpr); isCall {
			return false
		}
	}
	return types.ExprString(ast.Unparen(a)) == types.ExprString(ast.Unparen(b))
}

func (e *Editor) deleteStatement(c *Change, p path) *Change {
	if !isInList(p) || hasComment(c.file, p[0].Pos(), p[0].End()) {
		return nil
	}
	from, to, _ := e.lineAround(c.file, p[0].Pos(), p[0].End())
	return c.replace(from, to, "")
}

func isInList(p path) bool { return statements(p[1]) != nil }

func statements(n ast.Node) []ast.Stmt {
	switch n := n.(type) {
	case *ast.BlockStmt:
		return n.List
	case *ast.CaseClause:
		return n.Body
	}
	return nil
}

// AddEscaper wraps an operand in the escaper for a place.
func (e *Editor) AddEscaper(operand text.Operand, place text.Place) *Change {
	expr := e.OperandExpr(operand)
	if expr == nil || !e.isPlainString(expr) {
		return nil
	}
	c := &Change{message: "Escape with " + EscaperName(place), file: e.FileAt(expr.Pos())}
	name := "QueryEscape"
	if place == text.Segment {
		name = "PathEscape"
	}
	open, closing := e.qualified(c, expr.Pos(), "net/url", name)+"(", ")"
	if place == text.Anywhere {
		before, after := e.repair(c, expr.Pos())
		open, closing = before+open, closing+after
	}
	return c.wrap(expr, open, closing)
}

// OperandExpr returns the expression of an operand, or nil.
func (e *Editor) OperandExpr(operand text.Operand) ast.Expr {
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
func (e *Editor) argument(call *ast.CallExpr, operand text.Operand) ast.Expr {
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
		return nil
	}
	receiver := e.info.Types[selector.X]
	method, _, _ := types.LookupFieldOrMethod(receiver.Type, receiver.Addressable(), e.pass.Pkg, "EscapedPath")
	if method == nil || method.Pkg().Path() != "net/url" || isTarget(p[1:]) {
		return nil
	}
	c := &Change{message: "Use EscapedPath", file: p.file()}
	return c.replace(selector.Sel.Pos(), selector.Sel.End(), "EscapedPath()")
}

// isTarget reports whether an expression is assigned to, or has its address taken.
func isTarget(p path) bool {
	switch parent := p.up()[0].(type) {
	case *ast.AssignStmt:
		return p[0].Pos() < parent.TokPos
	case *ast.UnaryExpr:
		return parent.Op == token.AND
	}
	return false
}
