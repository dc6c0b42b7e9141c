package flow

import (
	"go/ast"
	"go/constant"
	"go/types"
	"slices"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/text"
)

// A level is how much a unit matters. Building go/ssa is most of the cost, so
// units without a level are left out.
type level uint8

const (
	helper level = iota + 1 // other packages may pass text through it
	needed                  // an active unit passes text through it
	active                  // it, or something that it uses, can give rise to a finding
)

// Clues are what a unit's names and constants show.
type clue uint8

const (
	clueAPI       clue = 1 << iota // takes, returns or changes URL text
	clueEscaper                    // an escaper or decoder itself
	clueGenerator                  // base64 or a formatted time
	clueScheme                     // "://"
	clueAt                         // "@"
	clueQuery                      // "=" or "/"
)

// A graph links units through the objects that they define and mention.
type graph struct {
	*program
	definers  map[types.Object][]*unit
	mentioned map[types.Object][]*unit
	visited   map[objectAt]bool
}

type objectAt struct {
	obj   types.Object
	level level
}

// relevantUnits returns the units to build, and notes the functions that have other callers.
func (p *program) relevantUnits() (relevant []*unit) {
	p.units = p.listUnits()
	g := &graph{program: p, definers: map[types.Object][]*unit{}, mentioned: map[types.Object][]*unit{}, visited: map[objectAt]bool{}}
	p.index = indexUnits(p.units)
	g.readNames()
	g.readConstants()
	generated := map[*ast.File]bool{}
	for _, file := range p.pass.Files {
		generated[file] = ast.IsGenerated(file)
	}
	for _, u := range g.units {
		if u.isSeed() {
			g.raise(u, active)
		} else if u.fn != nil && !generated[u.file] && isExportedHelper(u) {
			g.raise(u, helper)
		}
	}
	p.entries = map[types.Object]bool{}
	for _, u := range g.units {
		switch {
		case u.level != 0 && !u.inspect(p.pass.TypesInfo).tooLarge:
			relevant = append(relevant, u)
			continue
		case u.clues&clueEscaper != 0:
			p.result.TooLarge = append(p.result.TooLarge, u.syntax)
		}
		for _, obj := range u.mentions {
			p.entries[obj] = true
		}
	}
	return relevant
}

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
			u.mentions, g.mentioned[obj] = append(u.mentions, obj), append(g.mentioned[obj], u)
		} else if !slices.Contains(u.imports, obj.Pkg()) {
			u.imports = append(u.imports, obj.Pkg())
		}
	}
	g.linkDefiners()
}

// linkDefiners also takes a method to define the interface methods of its name.
func (g *graph) linkDefiners() {
	abstract := map[string][]types.Object{}
	for obj := range g.mentioned {
		if fn, ok := obj.(*types.Func); ok && isAbstract(fn) {
			abstract[fn.Name()] = append(abstract[fn.Name()], fn)
		}
	}
	for _, u := range g.units {
		u.aliases = u.defines()
		if u.fn != nil && u.fn.Signature().Recv() != nil {
			u.aliases = append(u.aliases, abstract[u.fn.Name()]...)
		}
		for _, obj := range u.aliases {
			g.definers[obj] = append(g.definers[obj], u)
		}
	}
}

func (p *program) clueOf(obj types.Object) clue {
	c, known := p.clues[obj]
	if !known {
		c = p.findClue(obj)
		p.clues[obj] = c
	}
	return c
}

func (p *program) findClue(obj types.Object) clue {
	if p.contractOf(obj) != nil || p.importFact(obj).Active {
		return clueAPI
	}
	if !p.isStandard(obj) || obj.Pkg() == nil {
		return 0
	}
	switch path, name := obj.Pkg().Path(), obj.Name(); {
	case strings.HasSuffix(name, "Escaper") && strings.HasPrefix(name, "URL"),
		path == "net/url" && (strings.HasSuffix(name, "Escape") || strings.HasSuffix(name, "Unescape")):
		return clueAPI | clueEscaper
	case path == "net/url":
		if _, isFunc := obj.(*types.Func); isFunc {
			return clueAPI
		}
	case path == "encoding/base64" && strings.HasSuffix(name, "StdEncoding"), path == "time" && name == "Format":
		return clueGenerator
	}
	return 0
}

func (g *graph) readConstants() {
	for expr, tv := range g.pass.TypesInfo.Types {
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
		c |= clueAPI
	}
	return c
}

func (u *unit) isSeed() bool {
	returnsText := u.fn != nil && anyVar(u.fn.Signature().Results(), isText)
	return u.clues&clueAPI != 0 ||
		u.clues&clueScheme != 0 && u.clues&clueAt != 0 ||
		u.clues&clueGenerator != 0 && (u.clues&clueQuery != 0 || returnsText)
}

// The longest bodies, in bytes, of exported functions that are summarised only
// because text may pass through them.
const (
	MaxHelperLength   = 1500
	MaxAccessorLength = 400
)

// isExportedHelper reports whether u is a string helper, constructor, getter or setter.
func isExportedHelper(u *unit) bool {
	sig, body := u.fn.Signature(), u.syntax.(*ast.FuncDecl).Body
	takes := anyVar(sig.Params(), isText) || sig.Recv() != nil && isText(sig.Recv().Type())
	returns := anyVar(sig.Results(), isText)
	switch length := body.End() - body.Pos(); {
	case !u.fn.Exported() || length > MaxHelperLength:
		return false
	case takes && returns:
		return true
	default:
		return length <= MaxAccessorLength && (takes || returns)
	}
}

// raise gives u a level, and passes that on to what u uses and what uses u.
func (g *graph) raise(u *unit, to level) {
	if u.level >= to {
		return
	}
	u.level = to
	for _, obj := range u.mentions {
		g.raiseProviders(obj, min(to, needed))
	}
	if to < active {
		return
	}
	for _, obj := range u.aliases {
		g.activateUsers(obj)
	}
	for _, obj := range u.inspect(g.pass.TypesInfo).writes {
		if isText(obj.Type()) {
			g.activateUsers(obj)
		}
	}
}

// once reports whether obj is passed on at this level for the first time.
func (g *graph) once(obj types.Object, at level) bool {
	seen := g.visited[objectAt{obj, at}]
	g.visited[objectAt{obj, at}] = true
	return !seen
}

func (g *graph) activateUsers(obj types.Object) {
	if g.once(obj, active) {
		for _, user := range g.mentioned[obj] {
			g.raise(user, active)
		}
	}
}

// raiseProviders raises the body of a function, or the stores to a variable.
func (g *graph) raiseProviders(obj types.Object, to level) {
	if !g.once(obj, to) || !passesText(obj, to) {
		return
	}
	for _, definer := range g.definers[obj] {
		g.raise(definer, to)
	}
	if v, ok := obj.(*types.Var); ok && (to == needed || !v.IsField()) {
		for _, user := range g.mentioned[obj] {
			if user.level < to && slices.Contains(user.inspect(g.pass.TypesInfo).writes, obj) {
				g.raise(user, to)
			}
		}
	}
}

// passesText reports whether a unit of the level needs to know what obj does or holds.
func passesText(obj types.Object, at level) bool {
	fn, isFunc := obj.(*types.Func)
	if !isFunc {
		return isShareable(obj.Type())
	}
	sig := fn.Signature()
	return anyVar(sig.Results(), isText) ||
		at == needed && (anyVar(sig.Params(), isText) || anyVar(sig.Params(), isTextRecord) || anyVar(sig.Results(), isTextRecord))
}

// isTextRecord reports whether t is a function, or a small struct with text in it, or a list of those.
func isTextRecord(t types.Type) bool {
	if list, ok := t.Underlying().(*types.Slice); ok {
		t = list.Elem()
	}
	switch t := deref(t).Underlying().(type) {
	case *types.Signature:
		return anyVar(t.Params(), isText) || anyVar(t.Results(), isText)
	case *types.Struct:
		for field := range t.Fields() {
			if isText(field.Type()) {
				return true
			}
		}
	}
	return false
}

// isShareable reports whether the stores to a field or variable of type t are worth keeping.
func isShareable(t types.Type) bool {
	switch u := t.Underlying().(type) {
	case *types.Signature:
		return isTextRecord(t)
	case *types.Interface:
		for method := range u.Methods() {
			if anyVar(method.Signature().Params(), isText) && !isType(t, "context", "Context") {
				return true
			}
		}
	}
	return isText(t) || isType(t, "strings", "Replacer") || isType(t, "regexp", "Regexp") || isType(t, "encoding/base64", "Encoding")
}
