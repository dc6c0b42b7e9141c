// Package edit edits source code: it swaps, removes and adds escapers and
// decoders, keeps imports right, and sees to it that edits do not conflict.
package edit

import (
	"bytes"
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"sync"

	"golang.org/x/tools/go/analysis"

	"github.com/urlencvet/urlencvet/analyzer/internal/source/sibling"
)

// An Editor makes the changes for one package.
type Editor struct {
	pass     *analysis.Pass
	info     *types.Info
	siblings sibling.Files
	sources  map[*ast.File][]byte
	declared map[*ast.File]map[string]bool
	spans    map[*ast.File][]span
	uses     map[types.Object][]*ast.Ident
	hasRoute map[ast.Node]bool
	literals *literals
	chosen   func() *chosenEscaper
}

// NewEditor returns an editor for the files of a pass. The symbol, if any, names what it writes for a path segment.
func NewEditor(pass *analysis.Pass, siblings sibling.Files, symbol string) *Editor {
	e := &Editor{
		pass:     pass,
		siblings: siblings,
		info:     pass.TypesInfo,
		sources:  map[*ast.File][]byte{},
		declared: map[*ast.File]map[string]bool{},
		spans:    map[*ast.File][]span{},
		hasRoute: map[ast.Node]bool{},
	}
	e.chosen = sync.OnceValue(func() *chosenEscaper { return e.findChosen(symbol) })
	return e
}

// FileAt returns the file around pos, or nil.
func (e *Editor) FileAt(pos token.Pos) *ast.File {
	for _, file := range e.pass.Files {
		if file.FileStart <= pos && pos <= file.FileEnd {
			return file
		}
	}
	return nil
}

// source returns the bytes of a file, or nil if they are not those that were parsed.
func (e *Editor) source(file *ast.File) []byte {
	src, read := e.sources[file]
	if !read {
		lines := e.pass.Fset.File(file.FileStart)
		if content, err := e.pass.ReadFile(lines.Name()); err == nil && len(content) == lines.Size() {
			src = content
		}
		e.sources[file] = src
	}
	return src
}

func (e *Editor) newline(file *ast.File) string {
	if line, _, _ := bytes.Cut(e.source(file), []byte("\n")); bytes.HasSuffix(line, []byte("\r")) {
		return "\r\n"
	}
	return "\n"
}

// lineAround widens a range to whole lines if nothing else is on them.
func (e *Editor) lineAround(file *ast.File, from, to token.Pos) (start, end token.Pos, alone bool) {
	src := e.source(file)
	if src == nil {
		return from, to, false
	}
	before := bytes.TrimRight(src[:from-file.FileStart], " \t")
	after := bytes.TrimLeft(src[to-file.FileStart:], " \t\r")
	if !bytes.HasSuffix(before, []byte("\n")) || !bytes.HasPrefix(after, []byte("\n")) {
		return from, to, false
	}
	return file.FileStart + token.Pos(len(before)), file.FileStart + token.Pos(len(src)-len(after)+1), true
}

// hasComment reports whether a comment lies in a range.
func hasComment(file *ast.File, from, to token.Pos) bool {
	i, _ := slices.BinarySearchFunc(file.Comments, from+1, func(c *ast.CommentGroup, pos token.Pos) int { return cmp.Compare(c.End(), pos) })
	return i < len(file.Comments) && file.Comments[i].Pos() < to
}

// usesOf returns the identifiers that refer to obj, in order.
func (e *Editor) usesOf(obj types.Object) []*ast.Ident {
	if e.uses == nil {
		e.uses = map[types.Object][]*ast.Ident{}
		for _, file := range e.pass.Files {
			for n := range ast.Preorder(file) {
				if id, ok := n.(*ast.Ident); ok && e.info.Uses[id] != nil {
					e.uses[e.info.Uses[id]] = append(e.uses[e.info.Uses[id]], id)
				}
			}
		}
	}
	return e.uses[obj]
}

// isPlainString reports whether expr can be passed as a string, and a string put in its place.
func (e *Editor) isPlainString(expr ast.Expr) bool {
	basic, ok := types.Unalias(e.info.TypeOf(expr)).(*types.Basic)
	return ok && basic.Info()&types.IsString != 0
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
	if !isInList(p) {
		return c.refuse(unusualCall)
	}
	if hasComment(c.file, p[0].Pos(), p[0].End()) {
		return c.refuse(losesComment)
	}
	from, to, _ := e.lineAround(c.file, p[0].Pos(), p[0].End())
	return c.replace(from, to, "")
}

func isInList(p path) bool {
	return slices.ContainsFunc(statements(p[1]), func(s ast.Stmt) bool { return s == p[0] })
}

func statements(n ast.Node) []ast.Stmt {
	switch n := n.(type) {
	case *ast.BlockStmt:
		return n.List
	case *ast.CaseClause:
		return n.Body
	case *ast.CommClause:
		return n.Body
	}
	return nil
}

// RemoveRemark deletes a comment, or one of several on a line, with the space that sets it apart.
func (e *Editor) RemoveRemark(from, to token.Pos, endsLine bool) analysis.TextEdit {
	file := e.FileAt(from)
	src := e.source(file)
	switch start, end, isAlone := e.lineAround(file, from, to); {
	case isAlone, src == nil:
		from, to = start, end
	case endsLine:
		from = file.FileStart + token.Pos(len(bytes.TrimRight(src[:from-file.FileStart], " \t")))
	default:
		to = file.FileEnd - token.Pos(len(bytes.TrimLeft(src[to-file.FileStart:], " \t")))
	}
	return analysis.TextEdit{Pos: from, End: to}
}
