package edit

import (
	"cmp"
	"go/ast"
	"go/token"
	"slices"
)

// A path is a node and then its ancestors. Of a chain such as a + b + c + d, it leaves out the operations in the middle.
type path []ast.Node

// pathAt returns the innermost node around the byte at pos.
func (e *Editor) pathAt(pos token.Pos) (p path) {
	file := e.FileAt(pos)
	if file == nil {
		return nil
	}
	if e.spans[file] == nil {
		e.spans[file] = indexFile(file)
	}
	spans := e.spans[file]
	i := max(firstAfter(spans, pos)-1, 0)
	for i > 0 && (pos < spans[i].from || spans[i].to <= pos) {
		i = spans[i].parent
	}
	for ; i > 0; i = spans[i].outer {
		p = append(p, spans[i].node)
	}
	return append(p, file)
}

// A span is a node of a file, in the order in which they begin.
type span struct {
	node     ast.Node
	from, to token.Pos
	parent   int
	outer    int // the next in a path
	chain    int // the whole operation that it is a left operand in, or else itself
}

// firstAfter returns the first span that begins after pos.
func firstAfter(spans []span, pos token.Pos) int {
	i, _ := slices.BinarySearchFunc(spans, pos+1, func(s span, pos token.Pos) int { return cmp.Compare(s.from, pos) })
	return i
}

// indexFile lets a left operand begin where its parent does, since
// asking a chain of operators where it begins takes time in proportion to its length.
func indexFile(file *ast.File) (spans []span) {
	parent := 0
	ast.Inspect(file, func(n ast.Node) bool {
		switch n.(type) {
		case nil:
			parent = spans[parent].parent
			return true
		case *ast.CommentGroup:
			return false
		}
		s := span{node: n, to: n.End(), parent: parent, outer: parent, chain: len(spans)}
		if len(spans) > 0 && isLeftOperand(n, spans[parent].node) {
			s.from, s.chain = spans[parent].from, spans[parent].chain
			if _, isOperation := n.(*ast.BinaryExpr); isOperation {
				s.outer = s.chain
			}
		} else if fn, ok := n.(*ast.FuncType); ok {
			s.from = max(fn.Pos(), spans[len(spans)-1].from) // its "func" may come before the name
		} else {
			s.from = n.Pos()
		}
		parent, spans = len(spans), append(spans, s)
		return true
	})
	return spans
}

func isLeftOperand(n, parent ast.Node) bool {
	operation, ok := parent.(*ast.BinaryExpr)
	return ok && operation.X == n
}

func (p path) file() *ast.File { return p[len(p)-1].(*ast.File) }

// up returns the path of the parent, parentheses aside.
func (p path) up() path {
	for p = p[1:]; ; p = p[1:] {
		if _, ok := p[0].(*ast.ParenExpr); !ok {
			return p
		}
	}
}

// Expression returns the call, selector, operation or element that a site's position stands for.
func (e *Editor) Expression(pos token.Pos) ast.Node {
	p := e.pathAt(pos)
	if len(p) < 2 {
		return &ast.BadExpr{From: pos, To: pos}
	}
	if selector, ok := p[1].(*ast.SelectorExpr); ok && selector.Sel == p[0] {
		return selector
	}
	switch p[0].(type) {
	case ast.Expr, *ast.AssignStmt:
		return p[0]
	}
	return &ast.BadExpr{From: pos, To: pos}
}
