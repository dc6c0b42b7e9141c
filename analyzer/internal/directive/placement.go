package directive

import (
	"go/ast"
	"go/token"
)

// A placement is a comment where it stands in its file.
type placement struct {
	lines   *token.File
	file    *ast.File
	group   *ast.CommentGroup
	comment *ast.Comment
}

// line counts physical lines, whatever //line directives say.
func (p placement) line(pos token.Pos) int { return p.lines.PositionFor(pos, false).Line }

// scope returns the code that the comment is about: the line that it ends, or
// else the declaration, statement or element that begins on the line below it.
func (p placement) scope() (from, to token.Pos) {
	from, to = p.comment.Pos(), p.comment.End()
	switch isTrailing, below := p.neighbours(); {
	case isTrailing:
		return p.lines.LineStart(p.line(from)), p.trailingEnd(p.line(from))
	case below == ast.Node(p.file):
		return from, p.file.FileEnd
	case below != nil:
		return from, below.End()
	}
	return from, to
}

// oneLine returns the line that the comment ends, or else the one below it.
func (p placement) oneLine() (from, to token.Pos) {
	if p.isTrailing() {
		return p.lines.LineStart(p.line(p.comment.Pos())), p.comment.End()
	}
	if after := p.line(p.group.End()) + 2; after <= p.lines.LineCount() {
		return p.comment.Pos(), p.lines.LineStart(after) - 1
	}
	return p.comment.Pos(), p.file.FileEnd
}

func (p placement) isTrailing() bool {
	isTrailing, _ := p.neighbours()
	return isTrailing
}

// neighbours reports whether code comes before the comment on its line, and returns what begins on the line below its group.
func (p placement) neighbours() (isTrailing bool, below ast.Node) {
	own, next := p.line(p.comment.Pos()), p.line(p.group.End())+1
	ast.Inspect(p.file, func(n ast.Node) bool {
		if _, isComment := n.(*ast.CommentGroup); n == nil || isComment || p.line(n.End()) < own {
			return false
		}
		first := p.line(n.Pos())
		if first == own && n.Pos() < p.comment.Pos() || p.line(n.End()) == own && n.End() <= p.comment.Pos() {
			isTrailing = true
		}
		if first == next && below == nil {
			below = n
		}
		return first <= next
	})
	return isTrailing, below
}

// trailingEnd extends a comment on the first line of a declaration to all of it.
func (p placement) trailingEnd(line int) token.Pos {
	for _, decl := range p.file.Decls {
		if p.line(decl.Pos()) == line {
			return max(decl.End(), p.comment.End())
		}
	}
	return p.comment.End()
}

// declared returns the names of the function, method or fields that the comment documents.
func (p placement) declared() (names []*ast.Ident) {
	ast.Inspect(p.file, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.FuncDecl:
			if n.Doc == p.group {
				names = []*ast.Ident{n.Name}
			}
		case *ast.Field:
			if n.Doc == p.group || n.Comment == p.group {
				names = n.Names
			}
		}
		return names == nil
	})
	return names
}
