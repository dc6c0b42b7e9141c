package directive

import (
	"cmp"
	"go/ast"
	"go/token"
	"slices"
)

// A placement is a comment where it stands in its file.
type placement struct {
	lines   *token.File
	file    *ast.File
	layout  func() *layout
	group   *ast.CommentGroup
	comment *ast.Comment
}

// line counts physical lines, whatever //line directives say.
func (p placement) line(pos token.Pos) int { return p.lines.PositionFor(pos, false).Line }

// scope returns the code that the comment is about: the line that it ends, or
// else the declaration, statement or element that begins on the line below it.
func (p placement) scope() (from, to token.Pos) {
	from, to = p.comment.Pos(), p.comment.End()
	switch below := p.layout().begins[p.line(p.group.End())+1]; {
	case p.isTrailing():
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

// isTrailing reports whether code comes before the comment on its line.
func (p placement) isTrailing() bool {
	first, hasCode := p.layout().firstCode[p.line(p.comment.Pos())]
	return hasCode && first <= p.comment.Pos()
}

// trailingEnd extends a comment on the first line of a declaration to all of it.
func (p placement) trailingEnd(line int) token.Pos {
	decls := p.file.Decls
	if i, found := slices.BinarySearchFunc(decls, line, func(d ast.Decl, line int) int { return p.line(d.Pos()) - line }); found {
		return max(decls[i].End(), p.comment.End())
	}
	return p.comment.End()
}

// declared returns the names of the function, method or fields that the comment documents.
func (p placement) declared() []*ast.Ident { return p.layout().documented[p.group] }

// A layout says what stands on the lines of a file.
type layout struct {
	begins     map[int]ast.Node  // the outermost node that begins on a line
	firstCode  map[int]token.Pos // the first position on a line where a node begins or ends
	documented map[*ast.CommentGroup][]*ast.Ident
}

func layoutOf(file *ast.File, lines *token.File) *layout {
	l := &layout{map[int]ast.Node{}, map[int]token.Pos{}, map[*ast.CommentGroup][]*ast.Ident{}}
	noteCode := func(pos token.Pos) (line int) {
		line = lines.PositionFor(pos, false).Line
		l.firstCode[line] = min(cmp.Or(l.firstCode[line], pos), pos)
		return line
	}
	ast.Inspect(file, func(n ast.Node) bool {
		switch n := n.(type) {
		case nil, *ast.CommentGroup:
			return false
		case *ast.FuncDecl:
			l.documented[n.Doc] = []*ast.Ident{n.Name}
		case *ast.Field:
			l.documented[n.Doc], l.documented[n.Comment] = n.Names, n.Names
		}
		noteCode(n.End())
		if line := noteCode(n.Pos()); l.begins[line] == nil {
			l.begins[line] = n
		}
		return true
	})
	return l
}
