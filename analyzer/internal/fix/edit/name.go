package edit

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/source/gotype"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
)

// ValueAt returns the one value that the call or assignment at pos is given, or of several the one that mentions a name. Otherwise it returns nil.
func (e *Editor) ValueAt(pos token.Pos, name string) ast.Expr {
	values := slices.DeleteFunc(slices.Clone(e.operandsAt(pos)), func(arg ast.Expr) bool {
		tv := e.info.Types[arg]
		return tv.Value != nil || tv.Type == nil || !gotype.IsText(tv.Type)
	})
	if len(values) > 1 {
		values = slices.DeleteFunc(values, func(arg ast.Expr) bool { return !mentions(arg, name) })
	}
	if len(values) != 1 {
		return nil
	}
	return values[0]
}

func (e *Editor) operandsAt(pos token.Pos) []ast.Expr {
	p := e.pathAt(pos)
	for _, n := range p[:min(len(p), 3)] { // a field that is stored to is a name, in a selector
		switch n := n.(type) {
		case *ast.CallExpr:
			if n.Lparen == pos {
				return n.Args
			}
		case *ast.KeyValueExpr:
			if n.Colon == pos {
				return []ast.Expr{n.Value}
			}
		case *ast.AssignStmt:
			if pos < n.TokPos {
				return n.Rhs
			}
		}
	}
	return nil
}

func mentions(expr ast.Expr, name string) bool {
	for n := range ast.Preorder(expr) {
		if id, ok := n.(*ast.Ident); ok && id.Name == name {
			return true
		}
	}
	return false
}

// maxSpelled is how many bytes of an expression a message shows.
const maxSpelled = 40

// Spell returns an expression as a message shows it, or nothing if it is nil or too long.
func Spell(expr ast.Expr) string {
	if text := Abbreviate(expr); !strings.HasSuffix(text, "…") {
		return text
	}
	return ""
}

// Abbreviate is Spell that keeps the beginning of a long expression, up to any literal that does not end there.
func Abbreviate(expr ast.Expr) string {
	if expr == nil {
		return ""
	}
	text := types.ExprString(expr)
	end := strings.IndexFunc(text, func(r rune) bool { return !strconv.IsPrint(r) })
	if end < 0 && len(text) <= maxSpelled {
		return text
	}
	if end < 0 || end > maxSpelled {
		end = maxSpelled
	}
	return strings.ToValidUTF8(place.UpTo(text[:end], "\"`"), "") + "…"
}
