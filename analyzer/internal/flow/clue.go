package flow

import (
	"go/ast"
	"go/constant"
	"go/types"
	"slices"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/contract"
	"github.com/urlencvet/urlencvet/analyzer/internal/text"
)

// Clues are what a unit's names and constants show.
type clue uint8

const (
	clueTakes     clue = 1 << iota // an API that takes URL text
	clueReturns                    // one that returns it
	clueMakes                      // a call or constant that changes it
	clueEscaper                    // an escaper or decoder itself
	clueGenerator                  // base64 or a formatted time
	clueScheme                     // "://"
	clueAt                         // "@"
	clueQuery                      // "=" or "/"
)

// readNames goes over the type checker's table, which is quicker than a walk of the syntax.
func (g *graph) readNames() {
	for id, obj := range g.pass.TypesInfo.Uses {
		if v, isVar := obj.(*types.Var); isVar && !v.IsField() && !isPackageLevel(v) {
			continue
		} else if _, isFunc := obj.(*types.Func); !isVar && !isFunc || obj.Pkg() == nil {
			continue
		}
		u := g.index.at(id.Pos())
		if u == nil {
			continue
		}
		obj = origin(obj)
		u.clues |= g.clueOf(obj)
		if obj.Pkg() == g.pass.Pkg {
			g.mention(u, obj)
		} else if isPackageLevel(obj) {
			u.imports = append(u.imports, obj)
		}
	}
	g.linkDefiners()
}

func (p *program) clueOf(obj types.Object) clue {
	c, known := p.clues[obj]
	if !known {
		c = p.findClue(obj)
		p.clues[obj] = c
	}
	return c
}

// urlWriters are the functions and methods of net/url that escape as part of their job.
var urlWriters = []string{"JoinPath", "String", "RequestURI", "EscapedPath", "Encode", "Set", "Add", "User", "UserPassword"}

func (p *program) findClue(obj types.Object) clue {
	if slots := p.contractOf(obj); slots != nil {
		if slices.ContainsFunc(slots, func(s contract.Slot) bool { return s.Role != contract.Arg }) {
			return clueReturns
		}
		return clueTakes
	}
	if p.isCoder(obj) {
		return clueMakes | clueEscaper
	}
	if fact := p.importFact(obj); fact.Produces {
		return clueMakes
	} else if fact.Consumes {
		return clueTakes
	}
	if !p.isStandard(obj) || obj.Pkg() == nil {
		return 0
	}
	switch path, name := obj.Pkg().Path(), obj.Name(); {
	case strings.HasSuffix(name, "Escaper") && strings.HasPrefix(name, "URL"),
		path == "net/url" && (strings.HasSuffix(name, "Escape") || strings.HasSuffix(name, "Unescape")):
		return clueMakes | clueEscaper
	case path == "net/url" && name == "Parse":
		return clueTakes
	case path == "net/url" && slices.Contains(urlWriters, name):
		return clueReturns
	case path == "encoding/base64" && strings.HasSuffix(name, "StdEncoding"), path == "time" && name == "Format":
		return clueGenerator
	}
	return 0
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
			if c := g.constantClue(constant.StringVal(tv.Value)); c != 0 {
				if u := g.index.at(expr.Pos()); u != nil {
					u.clues |= c
				}
			}
		}
	}
}

// readUnkeyed takes a struct literal without keys to mention every field.
func (g *graph) readUnkeyed(literal *ast.CompositeLit, t types.Type) {
	fields, isStruct := deref(t).Underlying().(*types.Struct)
	if _, keyed := literal.Elts[0].(*ast.KeyValueExpr); keyed || !isStruct || fields.Field(0).Pkg() != g.pass.Pkg {
		return
	}
	if u := g.index.at(literal.Pos()); u != nil {
		for field := range fields.Fields() {
			g.mention(u, field.Origin())
		}
	}
}

func (g *graph) mention(u *unit, obj types.Object) {
	u.mentions, g.mentioned[obj] = append(u.mentions, obj), append(g.mentioned[obj], u)
}

func (g *graph) constantClue(s string) (c clue) {
	if len(s) > text.MaxLiteral {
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
	if text.IsEscapeSequence(s) || c&clueQuery != 0 && text.HasEscapeLike(s) || g.options.Routes && strings.ContainsAny(s, "/?") {
		c |= clueMakes
	}
	return c
}

// ownLevel returns the level that a unit's own clues give it.
func (u *unit) ownLevel() level {
	returnsText := u.fn != nil && anyVar(u.fn.Signature().Results(), isText)
	switch {
	case u.clues&clueMakes != 0:
		return producing
	case u.inTest && u.clues&clueGenerator == 0:
		return 0 // its requests and passwords hold only what it put there
	case u.clues&clueReturns != 0,
		u.clues&clueScheme != 0 && u.clues&clueAt != 0,
		u.clues&clueGenerator != 0 && (u.clues&clueQuery != 0 || returnsText):
		return producing
	case u.clues&clueTakes != 0:
		return consuming
	}
	return 0
}

// The longest bodies, in bytes, of exported functions that are summarised only
// because text may pass through them.
const (
	MaxHelperLength   = 1500
	MaxAccessorLength = 400
)

// isExportedHelper reports whether u is a string helper, constructor, getter or setter.
func isExportedHelper(u *unit, generated bool) bool {
	sig, body := u.fn.Signature(), u.syntax.(*ast.FuncDecl).Body
	takes := anyVar(sig.Params(), isText) || sig.Recv() != nil && isText(sig.Recv().Type())
	returns := anyVar(sig.Results(), isText)
	switch length := body.End() - body.Pos(); {
	case !u.fn.Exported() || length > MaxHelperLength:
		return false
	case generated: // mostly getters and codecs
		return takes && returns && sig.Recv() == nil && length <= MaxAccessorLength
	case takes && returns:
		return true
	default:
		return length <= MaxAccessorLength && (takes || returns || holdsTime(u.fn))
	}
}
