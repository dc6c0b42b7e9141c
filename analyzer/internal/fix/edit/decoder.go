package edit

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
)

// RemoveDecoder removes the call at pos, and the error handling that is only for it.
func (e *Editor) RemoveDecoder(pos token.Pos) *Change {
	r, ok := e.referenceAt(pos)
	if !ok || r.call == nil || !r.isDecoder() || !e.isPlainString(r.call.Args[0]) {
		return Refuse("the text is not decoded by a call that can be removed")
	}
	c := &Change{message: "Remove " + r.String(), file: r.path.file()}
	switch parent := r.path.up(); n := parent[0].(type) {
	case *ast.ReturnStmt:
		if e.isPredeclared("nil", pos) && parent[0] == r.path[1] {
			return c.unwrap(r.call, e.input(r.call), ", nil")
		}
	case *ast.AssignStmt:
		// Without its value, the call is only a check.
		if err, named := n.Lhs[1].(*ast.Ident); named && types.ExprString(n.Lhs[0]) != "_" {
			if err.Name != "_" {
				c.err = e.info.ObjectOf(err)
			}
			return e.removeDecoding(c, decoding{n, r.call, parent})
		}
	}
	return c.refuse(unusualCall)
}

// PreparationOf returns the position of the call within the decoder at pos that
// only shields one byte from it, if there is one. It goes when the decoder does.
func (e *Editor) PreparationOf(pos token.Pos) token.Pos {
	if r, ok := e.referenceAt(pos); ok && r.call != nil && e.respelling(r.call.Args[0]) != nil {
		return e.respelling(r.call.Args[0]).Lparen
	}
	return token.NoPos
}

// input returns the text that a decoder is given, before its preparation.
func (e *Editor) input(decoder *ast.CallExpr) ast.Expr {
	if preparation := e.respelling(decoder.Args[0]); preparation != nil {
		return preparation.Args[0]
	}
	return decoder.Args[0]
}

// A decoding is a statement "value, err := call".
type decoding struct {
	*ast.AssignStmt
	call *ast.CallExpr
	path path
}

func (d decoding) err() *ast.Ident { return d.Lhs[1].(*ast.Ident) }

func (e *Editor) removeDecoding(c *Change, d decoding) *Change {
	if check, ok := d.path[1].(*ast.IfStmt); ok {
		return e.removeFromIf(c, d, check)
	}
	if !isInList(d.path) {
		return c.refuse(unusualCall)
	}
	c.statement = d.path
	// Have: if err != nil { ... }
	if check, ok := nextStatement(d.path).(*ast.IfStmt); ok && check.Init == nil && check.Else == nil && e.comparesToNil(check.Cond, d.err(), token.NEQ) {
		e.deleteStatement(c, slices.Concat(path{check}, d.path[1:]))
	}
	return e.assignPlain(c, d)
}

// assignPlain turns the decoding into an assignment of the text as it is, if that does anything.
func (e *Editor) assignPlain(c *Change, d decoding) *Change {
	value, _ := d.Lhs[0].(*ast.Ident)
	declares := value != nil && e.info.Defs[value] != nil
	if !declares && isSame(d.Lhs[0], e.input(d.call)) {
		return e.deleteStatement(c, d.path)
	}
	if e.inline(c, d.path, d.Lhs[0], e.input(d.call)) {
		return c
	}
	if hasComment(c.file, d.Lhs[0].End(), d.call.Pos()) || d.Rhs[0] != ast.Expr(d.call) {
		return c.refuse(unusualCall)
	}
	operator := " = "
	if declares {
		operator = " := "
	}
	return c.replace(d.Lhs[0].End(), d.call.Pos(), operator).unwrap(d.call, e.input(d.call), "")
}

// removeFromIf handles a decoding that is the first part of an if statement.
func (e *Editor) removeFromIf(c *Change, d decoding, check *ast.IfStmt) *Change {
	if check.Else != nil || !isInList(d.path[1:]) {
		return c.refuse(errorIsUsed)
	}
	if hasComment(c.file, check.Pos(), check.End()) {
		return c.refuse(losesComment)
	}
	c.statement = d.path[1:]
	arg := e.input(d.call)
	var target ast.Expr
	switch {
	case d.Tok == token.ASSIGN && e.comparesToNil(check.Cond, d.err(), token.NEQ):
		target = d.Lhs[0]
	case d.Tok == token.DEFINE && e.comparesToNil(check.Cond, d.err(), token.EQL) && len(check.Body.List) == 1:
		// if plain, err := decode(s); err == nil { target = plain }
		target = copiedTo(check.Body.List[0], d.Lhs[0])
	}
	switch name, simple := target.(*ast.Ident); {
	case target != nil && isSame(target, arg):
		return e.deleteStatement(c, d.path[1:])
	case simple:
		return c.replace(check.Pos(), arg.Pos(), name.Name+" = ").replace(arg.End(), check.End(), "")
	}
	return c.refuse(errorIsUsed)
}

// copiedTo returns the variable that a statement does nothing but give a value to, or nil.
func copiedTo(statement ast.Stmt, value ast.Expr) ast.Expr {
	assign, ok := statement.(*ast.AssignStmt)
	if ok && assign.Tok == token.ASSIGN && len(assign.Lhs) == 1 && isSame(assign.Rhs[0], value) && !isSame(assign.Lhs[0], value) {
		return assign.Lhs[0]
	}
	return nil
}

func (e *Editor) comparesToNil(cond ast.Expr, err *ast.Ident, op token.Token) bool {
	test, ok := ast.Unparen(cond).(*ast.BinaryExpr)
	return ok && test.Op == op && isSame(test.X, err) && e.info.Types[test.Y].IsNil()
}

// DecoderFor returns what is written for a place instead of the decoder at pos, as a message shows it.
func (e *Editor) DecoderFor(pos token.Pos, dest place.Place) string {
	function, mode := decoderNames(dest)
	if r, ok := e.referenceAt(pos); ok && r.isCodec {
		return "pct." + mode + "." + r.name.Name
	}
	return "url." + function
}

// decoderNames returns the decoder of net/url for a place, and the mode of pct.
func decoderNames(dest place.Place) (function, mode string) {
	if dest.PlusIsSpace() {
		return "QueryUnescape", "Form"
	}
	return "PathUnescape", "Component"
}

// SwapDecoder puts the decoder for a place at pos.
func (e *Editor) SwapDecoder(pos token.Pos, dest place.Place) *Change {
	r, ok := e.referenceAt(pos)
	if !ok || !r.isCodec && !r.isDecoder() {
		return Refuse("the text is not decoded by a call that can be swapped")
	}
	c := &Change{message: "Use " + e.DecoderFor(pos, dest), file: r.path.file()}
	function, mode := decoderNames(dest)
	if r.isCodec {
		return e.rename(c, r.mode, mode)
	}
	return e.rename(c, r.name, function)
}
