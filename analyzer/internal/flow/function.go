package flow

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"
	"golang.org/x/tools/go/types/typeutil"

	"github.com/urlencvet/urlencvet/analyzer/internal/text"
)

// function returns a named function as a value.
func (f *frame) function(fn *ssa.Function) *text.Term {
	obj, named := fn.Object().(*types.Func)
	if named && (len(fn.Blocks) == 0 || fn.Origin() != nil) && (obj.Pkg() != f.pass.Pkg || f.contractOf(obj) != nil) {
		return text.NewFunc(f.summaryOf(obj, f.referenceTo(obj, f.pos)), fn.Signature.Params().Len())
	}
	if s := f.summary(fn); s != nil {
		return text.NewFunc(s, fn.Signature.Params().Len())
	}
	return text.Anything
}

func (f *frame) closure(closure *ssa.MakeClosure) *text.Term {
	captured := make([]*text.Term, len(closure.Bindings))
	for i, binding := range closure.Bindings {
		captured[i] = f.value(binding)
	}
	s := f.summary(closure.Fn.(*ssa.Function))
	// Have: encode := pct.Form.Encode
	if method := closure.Fn.(*ssa.Function).Object(); method != nil && f.isCoder(method) {
		s = f.boundSummary(method.(*types.Func), closure.Pos())
	}
	if s == nil {
		return text.Anything
	}
	return f.bounded(text.NewFunc(s, len(closure.Fn.(*ssa.Function).Params), captured...))
}

// summaryOf returns what a call of fn at pos does, in terms of its parameters.
func (p *program) summaryOf(fn *types.Func, pos token.Pos) *text.Summary {
	c := &call{program: p, callee: fn.Origin(), signature: fn.Signature(), pos: pos}
	if recv := fn.Signature().Recv(); recv != nil {
		c.args = append(c.args, text.NewParam(0, recv.Name()))
	}
	for param := range fn.Signature().Params().Variables() {
		c.args = append(c.args, text.NewParam(len(c.args), param.Name()))
	}
	c.run()
	return &c.Summary
}

// boundSummary is summaryOf for a method value, whose receiver is a free variable and so comes last.
func (p *program) boundSummary(method *types.Func, pos token.Pos) *text.Summary {
	params := method.Signature().Params().Len()
	c := &call{program: p, callee: method, signature: method.Signature(), pos: pos, args: []*text.Term{text.NewParam(params, "")}}
	for i := range params {
		c.args = append(c.args, text.NewParam(i, ""))
	}
	c.run()
	return &c.Summary
}

// referenceTo returns where the code around pos names a function that it does
// not call by that name. go/ssa keeps no position for those. If several
// places could be meant, it returns pos.
func (f *frame) referenceTo(fn *types.Func, pos token.Pos) token.Pos {
	if f.clueOf(fn)&clueEscaper == 0 {
		return pos
	}
	var found []token.Pos
	ast.PreorderStack(f.enclosingSyntax(pos), nil, func(n ast.Node, stack []ast.Node) bool {
		if id, ok := n.(*ast.Ident); ok && f.pass.TypesInfo.Uses[id] == fn && !isCalled(id, stack) {
			found = append(found, id.Pos())
		}
		return true
	})
	if len(found) == 1 {
		return found[0]
	}
	for _, at := range found {
		if at > pos { // an argument of the call at pos
			return at
		}
	}
	return pos
}

// escaperAt returns pos for a call that names an escaper, and for a call of a
// local variable the place where that was given the escaper.
func (f *frame) escaperAt(fn *types.Func, pos token.Pos) token.Pos {
	if _, known := f.namedCalls[pos]; !known {
		for n := range ast.Preorder(f.enclosingSyntax(pos)) {
			if call, ok := n.(*ast.CallExpr); ok {
				f.namedCalls[call.Lparen] = typeutil.StaticCallee(f.pass.TypesInfo, call) != nil
			}
		}
	}
	if f.namedCalls[pos] {
		return pos
	}
	return f.referenceTo(fn, pos)
}

func (f *frame) enclosingSyntax(pos token.Pos) ast.Node {
	if u := f.index.at(pos); u != nil {
		return u.syntax
	}
	// The store to a package variable is at its name, just before the initialiser.
	if i, _ := slices.BinarySearch(f.index.starts, pos); pos.IsValid() && i < len(f.units) {
		return f.units[i].syntax
	}
	return &ast.BadExpr{}
}

// isCalled reports whether a name, with its qualifier and parentheses, is the function of a call.
func isCalled(n ast.Node, stack []ast.Node) bool {
	for i := len(stack) - 1; i >= 0; n, i = stack[i], i-1 {
		switch parent := stack[i].(type) {
		case *ast.SelectorExpr, *ast.ParenExpr:
		case *ast.CallExpr:
			return parent.Fun == n
		default:
			return false
		}
	}
	return false
}
