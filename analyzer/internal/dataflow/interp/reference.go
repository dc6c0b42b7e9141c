package interp

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/decls"
)

// references finds where an escaper is named without being called. go/ssa keeps no position for that.
type references struct {
	info       *types.Info
	code       *decls.Selection
	namedCalls map[token.Pos]bool // whether the call there names its function
}

func newReferences(info *types.Info, code *decls.Selection) *references {
	return &references{info, code, map[token.Pos]bool{}}
}

// near returns where the code around pos names fn. If several places could be meant, it returns pos.
func (r *references) near(fn *types.Func, pos token.Pos) token.Pos {
	var found []token.Pos
	ast.PreorderStack(r.code.SyntaxAround(pos), nil, func(n ast.Node, stack []ast.Node) bool {
		if id, ok := n.(*ast.Ident); ok && r.info.Uses[id] == fn && CallOf(id, stack) == nil {
			found = append(found, id.Pos())
		}
		return true
	})
	if len(found) == 1 {
		return found[0]
	}
	// Have: apply(url.QueryEscape, s), with pos at the call
	if i := slices.IndexFunc(found, func(at token.Pos) bool { return at > pos }); i >= 0 {
		return found[i]
	}
	return pos
}

// behindCall returns pos for a call that names fn, and for a call of a local variable the place where that was given fn.
func (r *references) behindCall(fn *types.Func, pos token.Pos) token.Pos {
	if _, known := r.namedCalls[pos]; !known {
		for n := range ast.Preorder(r.code.SyntaxAround(pos)) {
			if call, ok := n.(*ast.CallExpr); ok {
				r.namedCalls[call.Lparen] = typeutil.StaticCallee(r.info, call) != nil
			}
		}
	}
	if r.namedCalls[pos] {
		return pos
	}
	return r.near(fn, pos)
}

// CallOf returns the call whose function is a name, with its qualifier and parentheses, or nil.
func CallOf(name ast.Node, stack []ast.Node) *ast.CallExpr {
	for _, parent := range slices.Backward(stack) {
		switch parent := parent.(type) {
		case *ast.SelectorExpr, *ast.ParenExpr:
			name = parent
			continue
		case *ast.CallExpr:
			if parent.Fun == name {
				return parent
			}
		}
		break
	}
	return nil
}
