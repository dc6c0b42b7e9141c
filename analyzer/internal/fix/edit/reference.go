package edit

import (
	"go/ast"
	"go/token"
	"go/types"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/contract"
)

// A reference is a place where the code names a function of net/url, or a method of a mode of pct.
type reference struct {
	name *ast.Ident
	expr ast.Expr      // with its qualifier
	call *ast.CallExpr // if it is called right there
	path path          // of the call, or else of expr

	isCodec bool       // it is of pct
	mode    *ast.Ident // the constant of pct that it is a method of, if that is named right there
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
	r.name = lastName(r.expr)
	fn, isFunc := e.info.Uses[r.name].(*types.Func)
	if !isFunc || fn.Pkg() == nil {
		return r, false
	}
	if selector, ok := r.expr.(*ast.SelectorExpr); ok && contract.IsCodec(fn.Pkg()) {
		r.isCodec = true
		if mode, ok := e.info.Uses[lastName(selector.X)].(*types.Const); ok && mode.Pkg() == fn.Pkg() {
			r.mode = lastName(selector.X)
		}
	}
	return r, r.isCodec || fn.Pkg().Path() == "net/url"
}

// lastName returns y of x.y or of y, or else nil.
func lastName(expr ast.Expr) *ast.Ident {
	if selector, qualified := expr.(*ast.SelectorExpr); qualified {
		return selector.Sel
	}
	name, _ := expr.(*ast.Ident)
	return name
}

// isEscaper reports whether the function takes one string and returns it escaped.
func (r reference) isEscaper() bool {
	return r.name.Name == "QueryEscape" || r.name.Name == "PathEscape" || r.mode != nil && r.name.Name == "Encode"
}

// isDecoder reports whether the function takes one string and returns it decoded, with an error.
func (r reference) isDecoder() bool {
	return strings.HasSuffix(r.name.Name, "Unescape") || r.mode != nil && r.name.Name == "Decode"
}

// String returns the function as a message names it.
func (r reference) String() string {
	if r.mode != nil {
		return "pct." + r.mode.Name + "." + r.name.Name
	}
	return "url." + r.name.Name
}

// rename makes id, a name from another package, the name of another of its members.
func (e *Editor) rename(c *Change, id *ast.Ident, name string) *Change {
	if id == nil {
		return c.refuse("the mode is not named at the call")
	}
	if id.Name == name {
		return c
	}
	if _, isBare := e.Expression(id.Pos()).(*ast.Ident); isBare && !e.isDotImported(name, id.Pos()) {
		return c.refuse("the name " + name + " is taken")
	}
	return c.replace(id.Pos(), id.End(), name)
}
