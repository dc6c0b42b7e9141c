// Package fix edits source code: it swaps, removes and adds escapers and
// decoders, keeps imports right, and sees to it that edits do not conflict.
package fix

import (
	"bytes"
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/analysis"
)

// A Change is one way of mending a finding. A nil one is no way.
type Change struct {
	message string
	file    *ast.File
	edits   []analysis.TextEdit
	imports []need

	// For the removal of a decoder.
	err       types.Object // the variable that got its error
	statement path
}

// File returns the file that the change edits.
func (c *Change) File() *ast.File { return c.file }

func (c *Change) replace(from, to token.Pos, with string) *Change {
	c.edits = append(c.edits, analysis.TextEdit{Pos: from, End: to, NewText: []byte(with)})
	return c
}

func (c *Change) insert(at token.Pos, s string) *Change { return c.replace(at, at, s) }

// removes reports whether the change deletes the code at pos.
func (c *Change) removes(pos token.Pos) bool {
	return slices.ContainsFunc(c.edits, func(e analysis.TextEdit) bool { return e.Pos <= pos && pos < e.End })
}

// An Editor makes the changes for one package.
type Editor struct {
	pass     *analysis.Pass
	info     *types.Info
	sources  map[*ast.File][]byte
	declared map[*ast.File]map[string]bool
	spans    map[*ast.File][]span
	uses     map[types.Object][]*ast.Ident
}

// NewEditor returns an editor for the files of a pass.
func NewEditor(pass *analysis.Pass) *Editor {
	return &Editor{
		pass:     pass,
		info:     pass.TypesInfo,
		sources:  map[*ast.File][]byte{},
		declared: map[*ast.File]map[string]bool{},
		spans:    map[*ast.File][]span{},
	}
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
	return slices.ContainsFunc(file.Comments, func(c *ast.CommentGroup) bool { return c.Pos() < to && from < c.End() })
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

// unwrap replaces a call by an argument within it, and then rest.
func (c *Change) unwrap(call ast.Node, arg ast.Expr, rest string) *Change {
	if hasBareLiteral(arg) || hasComment(c.file, call.Pos(), arg.Pos()) || hasComment(c.file, arg.End(), call.End()) {
		return nil
	}
	return c.replace(call.Pos(), arg.Pos(), "").replace(arg.End(), call.End(), rest)
}

// hasBareLiteral reports whether expr has a brace that could be taken for the block of an if or for.
func hasBareLiteral(expr ast.Expr) (found bool) {
	ast.Inspect(expr, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.CompositeLit:
			found = true
		case *ast.CallExpr:
			found = found || hasBareLiteral(n.Fun)
			return false
		}
		return true
	})
	return found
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
