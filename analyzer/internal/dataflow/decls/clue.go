package decls

import (
	"go/ast"
	"go/constant"
	"go/types"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/model"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/variant"
	"github.com/urlencvet/urlencvet/analyzer/internal/source/gotype"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
)

// A clue is what a declaration's constants show.
type clue uint8

const (
	clueEscapes clue = 1 << iota // a percent escape
	clueScheme                   // "://"
	clueAt                       // "@"
	clueQuery                    // "=" or "/"
)

// readNames goes over the type checker's table, which is quicker than a walk of the syntax.
func (g *graph) readNames() {
	for id, obj := range g.pass.TypesInfo.Uses {
		if !canCarryText(obj) {
			continue
		}
		d := g.code.index.at(id.Pos())
		if d == nil {
			continue
		}
		obj = gotype.Declared(obj)
		// A seed may cost a fact, and is of no use for what is built anyway.
		if !g.code.isWhole || d.inspect(g.pass.TypesInfo).tooLarge {
			d.seeds |= g.apis.Seed(obj)
		}
		if obj.Pkg() == g.pass.Pkg {
			g.mention(d, obj)
		} else if gotype.IsPackageLevel(obj) {
			d.imports = append(d.imports, obj)
		}
	}
}

// canCarryText reports whether obj can take text from one declaration to another.
func canCarryText(obj types.Object) bool {
	switch obj := obj.(type) {
	case *types.Var:
		return obj.IsField() || gotype.IsPackageLevel(obj)
	case *types.Func:
		return obj.Pkg() != nil
	}
	return false
}

func (g *graph) readLiterals() {
	for expr, tv := range g.pass.TypesInfo.Types {
		if literal, ok := expr.(*ast.CompositeLit); ok && len(literal.Elts) > 0 {
			g.readUnkeyed(literal, tv.Type)
		}
		if tv.Value == nil || tv.Value.Kind() != constant.String {
			continue
		}
		if _, joined := expr.(*ast.BinaryExpr); !joined {
			if c := constantClue(constant.StringVal(tv.Value)); c != 0 {
				if d := g.code.index.at(expr.Pos()); d != nil {
					d.clues |= c
				}
			}
		}
	}
}

// readUnkeyed takes a struct literal without keys to mention every field.
func (g *graph) readUnkeyed(literal *ast.CompositeLit, t types.Type) {
	fields, isStruct := gotype.Deref(t).Underlying().(*types.Struct)
	if _, keyed := literal.Elts[0].(*ast.KeyValueExpr); keyed || !isStruct || fields.Field(0).Pkg() != g.pass.Pkg {
		return
	}
	if d := g.code.index.at(literal.Pos()); d != nil {
		for field := range fields.Fields() {
			g.mention(d, field.Origin())
		}
	}
}

func (g *graph) mention(d *decl, obj types.Object) {
	d.mentions, g.mentioned[obj] = append(d.mentions, obj), append(g.mentioned[obj], d)
}

func constantClue(s string) (c clue) {
	if len(s) > term.MaxLiteral {
		return 0
	}
	if strings.Contains(s, "://") {
		c |= clueScheme
	}
	if strings.Contains(s, "@") {
		c |= clueAt
	}
	if strings.ContainsAny(s, "=/") {
		c |= clueQuery
	}
	if place.IsEscapeSequence(s) || c&clueQuery != 0 && variant.HasEscapeLike(s) {
		c |= clueEscapes
	}
	return c
}

// ownLevel returns the level that a declaration's own names and constants give it.
func (d *decl) ownLevel() level {
	returns := func(match func(types.Type) bool) bool {
		return d.fn != nil && gotype.Any(d.fn.Signature().Results(), match)
	}
	switch {
	case d.seeds&model.Makes != 0, d.clues&clueEscapes != 0:
		return producing
	case d.seeds&model.Returns != 0:
		return producing
	case d.clues&clueScheme != 0 && d.clues&clueAt != 0: // "db://app:" + password + "@host"
		return producing
	case d.generates() && (d.clues&clueQuery != 0 || returns(gotype.IsText) || returns(gotype.IsCharacters)): // "?at=" + t.Format(layout)
		return producing
	case d.seeds&model.Takes != 0:
		return consuming
	}
	return 0
}

// The largest bodies, in syntax nodes, of exported functions that are summarised only because text may pass through them.
const (
	MaxHelperNodes   = 350
	MaxAccessorNodes = 100
)

// isExportedHelper reports whether d is a string helper, constructor, getter or setter.
func isExportedHelper(d *decl, generated bool) bool {
	if !d.fn.Exported() {
		return false
	}
	sig, body := d.fn.Signature(), d.syntax.(*ast.FuncDecl).Body
	takes := gotype.Any(sig.Params(), gotype.IsText) || gotype.TakesOptions(sig) || d.isMethod() && gotype.IsText(sig.Recv().Type())
	returns := gotype.Any(sig.Results(), gotype.IsText)
	switch {
	case generated: // mostly getters and codecs
		return takes && returns && !d.isMethod() && hasAtMost(MaxAccessorNodes, body)
	case takes && returns:
		return hasAtMost(MaxHelperNodes, body)
	}
	return (takes || returns || gotype.HoldsTime(d.fn)) && hasAtMost(MaxAccessorNodes, body)
}

// hasAtMost reports whether syntax has no more than so many nodes, comments aside.
func hasAtMost(limit int, syntax ast.Node) bool {
	for n := range ast.Preorder(syntax) {
		switch n.(type) {
		case *ast.CommentGroup, *ast.Comment:
		default:
			if limit--; limit < 0 {
				return false
			}
		}
	}
	return true
}
