package edit

import (
	"go/ast"
	"go/token"
	"regexp"
	"slices"

	"github.com/urlencvet/urlencvet/analyzer/internal/source/gotype"
)

// route matches a literal with a word of its own next to a delimiter. "%s/%s" has none.
var route = regexp.MustCompile(`[/?&]\pL|(^|[^%])\pL[/?=:]`)

// HasRoute reports whether the function around pos writes a route or query of its own.
func (e *Editor) HasRoute(pos token.Pos) bool {
	fn := e.functionAt(pos)
	if _, known := e.hasRoute[fn]; !known {
		e.hasRoute[fn] = fn != nil && e.anyLiteral(fn, route.MatchString)
	}
	return e.hasRoute[fn]
}

// HasLiteral reports whether the function around pos has a constant that matches.
func (e *Editor) HasLiteral(pos token.Pos, pattern *regexp.Regexp) bool {
	fn := e.functionAt(pos)
	return fn != nil && e.anyLiteral(fn, pattern.MatchString)
}

// InOneFunction is InOneDeclaration that takes a function literal for a declaration of its own.
func (e *Editor) InOneFunction(a, b token.Pos) bool {
	fn := e.functionAt(a)
	return fn != nil && fn == e.functionAt(b)
}

func (e *Editor) functionAt(pos token.Pos) ast.Node {
	for _, n := range e.pathAt(pos) {
		if _, ok := n.(*ast.FuncLit); ok {
			return n
		}
	}
	return e.DeclarationAt(pos)
}

// slashesOnly matches a literal such as "/" or "%s/%s".
var slashesOnly = regexp.MustCompile(`^(/|%[sv])*$`)

// IsJoiner reports whether the function around pos only puts slashes between the strings that it is given, whatever those are.
func (e *Editor) IsJoiner(pos token.Pos) bool {
	fn, ok := e.DeclarationAt(pos).(*ast.FuncDecl)
	if !ok || fn.Type.Params.NumFields() < 2 || fn.Type.Results.NumFields() != 1 {
		return false
	}
	isOther := func(field *ast.Field) bool { return !gotype.IsText(e.info.TypeOf(field.Type)) }
	hasWords := func(literal string) bool { return !slashesOnly.MatchString(literal) }
	return !slices.ContainsFunc(slices.Concat(fn.Type.Params.List, fn.Type.Results.List), isOther) && !e.anyLiteral(fn, hasWords)
}

func (e *Editor) anyLiteral(decl ast.Node, matches func(string) bool) bool {
	for n := range ast.Preorder(decl) {
		if expr, ok := n.(ast.Expr); ok && matches(e.stringValue(expr)) {
			return true
		}
	}
	return false
}
