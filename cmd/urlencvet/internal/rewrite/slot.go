package rewrite

import (
	"bytes"
	"go/ast"
	"go/parser"
	"go/token"
	"slices"
	"strings"

	"golang.org/x/tools/go/ast/astutil"

	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/finding"
)

// The verbs of a directive.
const (
	wide   = "ignore"
	narrow = "ignore-here"
)

// A slot is where a comment can go: at the end of a line, or after an indentation on a line of its own.
type slot struct {
	offset       int
	format, verb string
}

func (s slot) isOneLine() bool { return s.verb == narrow || !strings.HasSuffix(s.format, "\n") }

// lines finds the slots of a file.
type lines struct {
	source []byte
	table  *token.File
	syntax *ast.File
	inside map[int]bool // the lines that end inside a raw string or a /* comment */
}

func linesOf(source []byte) lines {
	fset := token.NewFileSet()
	syntax, _ := parser.ParseFile(fset, "", source, parser.ParseComments|parser.SkipObjectResolution) // it was just checked
	l := lines{source, fset.File(syntax.FileStart), syntax, map[int]bool{}}
	mark := func(start token.Pos, text string) {
		for i := range strings.Count(text, "\n") {
			l.inside[l.of(start)+i] = true
		}
	}
	for n := range ast.Preorder(syntax) {
		if literal, ok := n.(*ast.BasicLit); ok {
			mark(literal.Pos(), literal.Value)
		}
	}
	for _, group := range syntax.Comments {
		for _, comment := range group.List {
			mark(comment.Pos(), comment.Text)
		}
	}
	return l
}

func (l lines) of(pos token.Pos) int { return l.table.PositionFor(pos, false).Line }

// slotFor returns the end of a position's line, or if no comment can stand there a line above it.
func (l lines) slotFor(at finding.Position) slot {
	start := l.table.LineStart(at.Line)
	switch {
	case !l.inside[at.Line]:
		line, _, _ := bytes.Cut(l.source[l.table.Offset(start):], lf)
		return slot{l.table.Offset(start) + len(bytes.TrimRight(line, " \t\r")), " %s", l.verbAtEnd(at.Line)}
	case !l.inside[at.Line-1]:
		return l.above(at.Line, narrow)
	}
	pos := start + token.Pos(at.Column-1)
	path, _ := astutil.PathEnclosingInterval(l.syntax, pos, pos)
	return l.above(l.of(path[slices.IndexFunc(path, l.canBeCommented)].Pos()), wide)
}

// verbAtEnd keeps a directive on the first line of a declaration from covering all the others.
func (l lines) verbAtEnd(line int) string {
	if slices.ContainsFunc(l.syntax.Decls, func(decl ast.Decl) bool { return l.of(decl.Pos()) == line && l.of(decl.End()) > line }) {
		return narrow
	}
	return wide
}

func (l lines) above(number int, verb string) slot {
	offset := l.table.Offset(l.table.LineStart(number))
	line := l.source[offset:]
	indentation := line[:len(line)-len(bytes.TrimLeft(line, " \t"))]
	return slot{offset, string(indentation) + "%s\n", verb}
}

func (l lines) canBeCommented(n ast.Node) bool {
	switch n.(type) {
	case *ast.BlockStmt:
		return false
	case ast.Stmt, ast.Spec, ast.Decl, *ast.File:
		return !l.inside[l.of(n.Pos())-1]
	}
	return false
}
