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
