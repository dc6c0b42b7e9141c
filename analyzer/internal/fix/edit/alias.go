package edit

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// inline deletes a statement that would be left as "name := value", and writes
// value wherever name was. It returns false if the variable is still needed.
func (e *Editor) inline(c *Change, statement path, name, value ast.Expr) bool {
	id, _ := name.(*ast.Ident)
	alias, root := e.info.Defs[id], e.rootOf(value)
	if alias == nil || root == nil || !isInList(statement) || hasComment(c.file, statement[0].Pos(), statement[0].End()) {
		return false
	}
	uses := e.usesOf(alias)
	if slices.ContainsFunc(uses, func(use *ast.Ident) bool { return e.isWritten(use) || e.lookup(root.Name(), use.Pos()) != root }) {
		return false
	}
	if _, isField := value.(*ast.SelectorExpr); isField && !e.isReadAtOnce(uses, statement) || !isField && e.mayChange(root, statement[0].Pos()) {
		return false
	}
	e.deleteStatement(c, statement)
	for _, use := range uses {
		c.replace(use.Pos(), use.End(), types.ExprString(value))
	}
	c.reads = append(c.reads, root)
	return true
}

// rootOf returns the local variable x of an expression x, x.f or x.f.g, or nil.
func (e *Editor) rootOf(expr ast.Expr) types.Object {
	switch expr := expr.(type) {
	case *ast.SelectorExpr:
		return e.rootOf(expr.X)
	case *ast.Ident:
		if v, ok := e.info.Uses[expr].(*types.Var); ok && v.Kind() != types.PackageVar {
			return v
		}
	}
	return nil
}

// isWritten reports whether a use of a variable assigns to it, or takes its address.
func (e *Editor) isWritten(use *ast.Ident) bool { return isTarget(e.pathAt(use.Pos())) }

// mayChange reports whether a variable can get another value after pos.
func (e *Editor) mayChange(v types.Object, pos token.Pos) bool {
	return slices.ContainsFunc(e.usesOf(v), func(use *ast.Ident) bool {
		p := e.pathAt(use.Pos())
		_, isAddress := p.up()[0].(*ast.UnaryExpr)
		return isTarget(p) && (use.Pos() > pos || isAddress || e.isCaptured(use, v) || slices.ContainsFunc(p, isLoop))
	})
}

// isReadAtOnce reports whether a variable's only use is in the simple statement after another, before anything there is called.
func (e *Editor) isReadAtOnce(uses []*ast.Ident, after path) bool {
	next := nextStatement(after)
	switch next.(type) {
	case *ast.ExprStmt, *ast.AssignStmt, *ast.ReturnStmt:
	default:
		return false
	}
	if len(uses) != 1 || uses[0].Pos() > next.End() {
		return false
	}
	for n := range ast.Preorder(next) {
		_, isLiteral := n.(*ast.FuncLit)
		if _, isCall := n.(*ast.CallExpr); isLiteral || isCall && n.End() <= uses[0].Pos() {
			return false
		}
	}
	return true
}

// nextStatement returns the statement after one that is in a list, or nil.
func nextStatement(statement path) ast.Stmt {
	list := statements(statement[1])
	if next := slices.Index(list, statement[0].(ast.Stmt)) + 1; 0 < next && next < len(list) {
		return list[next]
	}
	return nil
}
