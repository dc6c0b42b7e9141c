package edit

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

// A Splice replaces some bytes of a constant.
type Splice struct {
	Start, End int
	With       string
}

// A Constant is a constant expression in the source, down to its literals.
type Constant struct {
	leaves []leaf
}

// A leaf is one literal of a constant.
type leaf struct {
	expr     ast.Expr
	start    int // within the constant
	value    string
	editable bool // its source is its value in quotes
	shared   bool // something else uses it
}

// FindConstant returns the constant of that value which the declaration around pos uses there.
func (e *Editor) FindConstant(pos token.Pos, value string) (c Constant) {
	p := e.pathAt(pos)
	for _, scope := range p[:max(len(p)-1, 0)] {
		var found []ast.Expr
		ast.Inspect(scope, func(n ast.Node) bool {
			if expr, ok := n.(ast.Expr); ok && e.stringValue(expr) == value {
				found = append(found, expr)
				return false
			}
			decl, ok := n.(*ast.GenDecl)
			return !ok || decl.Tok != token.CONST
		})
		if len(found) > 0 {
			e.addLeaves(&c, found[0], len(found) == 1 && e.isUsedOnce(found[0]))
			break
		}
	}
	return c
}

// isUsedOnce reports whether a constant expression is not kept in a variable that is read several times.
func (e *Editor) isUsedOnce(expr ast.Expr) bool {
	for _, n := range e.pathAt(expr.Pos()) {
		var names []ast.Expr
		switch n := n.(type) {
		case *ast.CompositeLit:
			return false
		case *ast.AssignStmt:
			if slices.Contains(n.Rhs, expr) {
				names = n.Lhs
			}
		case *ast.ValueSpec:
			if i := slices.Index(n.Values, expr); i >= 0 {
				names = []ast.Expr{n.Names[i]}
			}
		}
		for _, name := range names {
			if id, ok := name.(*ast.Ident); !ok || !e.isPrivate(e.info.ObjectOf(id)) {
				return false
			}
		}
	}
	return true
}

// isPrivate reports whether obj is used once and no other package or build can see it.
func (e *Editor) isPrivate(obj types.Object) bool {
	if obj == nil || len(e.usesOf(obj)) != 1 {
		return false
	}
	return obj.Parent() != e.pass.Pkg.Scope() || !obj.Exported() && !e.siblings.Mentions(obj.Name())
}

func (e *Editor) stringValue(expr ast.Expr) string {
	if value := e.info.Types[expr].Value; value != nil && value.Kind() == constant.String {
		return constant.StringVal(value)
	}
	return ""
}

func (e *Editor) addLeaves(c *Constant, expr ast.Expr, private bool) {
	switch expr := ast.Unparen(expr).(type) {
	case *ast.BinaryExpr:
		e.addLeaves(c, expr.X, private)
		e.addLeaves(c, expr.Y, private)
		return
	case *ast.Ident:
		if obj := e.info.Uses[expr]; obj.Pkg() == e.pass.Pkg {
			if spec, ok := e.pathAt(obj.Pos())[1].(*ast.ValueSpec); ok && len(spec.Values) == len(spec.Names) {
				i := slices.IndexFunc(spec.Names, func(id *ast.Ident) bool { return id.Pos() == obj.Pos() })
				e.addLeaves(c, spec.Values[i], private && e.isPrivate(obj) && !isRepeated(e.pathAt(obj.Pos())[2], spec))
				return
			}
		}
	}
	l := leaf{expr: ast.Unparen(expr), value: e.stringValue(expr), shared: !private}
	if n := len(c.leaves); n > 0 {
		l.start = c.leaves[n-1].start + len(c.leaves[n-1].value)
	}
	literal, ok := l.expr.(*ast.BasicLit)
	l.editable = ok && literal.Value[1:len(literal.Value)-1] == l.value && !strings.Contains(l.value, "\n")
	c.leaves = append(c.leaves, l)
}

// isRepeated reports whether the next constant of a declaration takes over the value of spec.
func isRepeated(decl ast.Node, spec ast.Spec) bool {
	specs := decl.(*ast.GenDecl).Specs
	next := slices.Index(specs, spec) + 1
	return next < len(specs) && specs[next].(*ast.ValueSpec).Values == nil
}

func (c Constant) leafAt(offset int) (leaf, bool) {
	for _, l := range c.leaves {
		if l.start <= offset && offset < l.start+len(l.value) {
			return l, true
		}
	}
	return leaf{}, false
}

// Pos returns the position of the literal that holds a byte of the constant, if it was found.
func (c Constant) Pos(offset int) token.Pos {
	if l, ok := c.leafAt(offset); ok {
		return l.expr.Pos()
	}
	return token.NoPos
}

// Rewrite applies splices to the literals of a constant.
func (e *Editor) Rewrite(c Constant, splices []Splice, message string) *Change {
	change := &Change{message: message}
	for _, s := range splices {
		l, ok := c.leafAt(s.Start)
		switch {
		case ok && l.shared:
			return Refuse("the constant is also used elsewhere")
		case !ok || !l.editable || s.End > l.start+len(l.value):
			return Refuse("the constant is not written as one plain literal")
		}
		file := e.FileAt(l.expr.Pos())
		if change.file != nil && change.file != file {
			return Refuse("the constant is spread over several files")
		}
		first := l.expr.Pos() + 1 - token.Pos(l.start)
		change.file = file
		change.replace(first+token.Pos(s.Start), first+token.Pos(s.End), s.With)
	}
	return change
}
