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

// A level is how much a unit matters. Building go/ssa is most of the cost, so
// units without a level are left out.
type level uint8

const (
	helper    level = iota + 1 // text passes through it and comes back
	farther                    // a near unit gives it text
	near                       // a producing unit gives it text
	consuming                  // it may put its input in a URL
	producing                  // it may make text that is escaped, decoded or generated
)

// Clues are what a unit's names and constants show.
type clue uint8

const (
	clueTakes     clue = 1 << iota // an API that takes URL text
	clueReturns                    // one that returns or changes it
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
	obj    types.Object
	level  level
	upward bool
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
		if level := u.ownLevel(); level != 0 {
			g.raise(u, level)
		} else if u.fn != nil && isExportedHelper(u, generated[u.file]) {
			g.raise(u, helper)
		}
	}
	p.entries, p.unseen = map[types.Object]bool{}, map[string]bool{}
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
			if v, ok := obj.(*types.Var); ok && p.shareable[v] && slices.Contains(u.inspect(p.pass.TypesInfo).writes, obj) {
				p.unseen[sharedKey(v)] = true
			}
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
		} else if isPackageLevel(obj) {
			u.imports = append(u.imports, obj)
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
	if slots := p.contractOf(obj); slots != nil {
		if slices.ContainsFunc(slots, func(s contract.Slot) bool { return s.Role != contract.Arg }) {
			return clueReturns
		}
		return clueTakes
	}
	if fact := p.importFact(obj); fact.Produces {
		return clueReturns
	} else if fact.Consumes {
		return clueTakes
	}
	if !p.isStandard(obj) || obj.Pkg() == nil {
		return 0
	}
	switch path, name := obj.Pkg().Path(), obj.Name(); {
	case strings.HasSuffix(name, "Escaper") && strings.HasPrefix(name, "URL"),
		path == "net/url" && (strings.HasSuffix(name, "Escape") || strings.HasSuffix(name, "Unescape")):
		return clueReturns | clueEscaper
	case path == "net/url" && name == "Parse":
		return clueTakes
	case path == "net/url" && slices.Contains([]string{"JoinPath", "String", "RequestURI", "EscapedPath", "Encode", "Set", "Add", "User", "UserPassword"}, name):
		return clueReturns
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
		c |= clueReturns
	}
	return c
}

// ownLevel returns the level that a unit's own clues give it.
func (u *unit) ownLevel() level {
	returnsText := u.fn != nil && anyVar(u.fn.Signature().Results(), isText)
	switch {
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
		g.raiseProviders(obj, to)
	}
	if to == producing {
		g.raiseReceivers(u)
	}
	if to >= consuming && u.fn != nil {
		g.raiseFeeders(u)
	}
}

// once reports whether obj is passed on at this level for the first time.
func (g *graph) once(obj types.Object, at level, upward bool) bool {
	key := objectAt{obj, at, upward}
	seen := g.visited[key]
	g.visited[key] = true
	return !seen
}

func (g *graph) raiseUsers(obj types.Object, to level) {
	if g.once(obj, to, true) {
		for _, user := range g.mentioned[obj] {
			g.raise(user, to)
		}
	}
}

// raiseReceivers raises the units that can get text from u.
func (g *graph) raiseReceivers(u *unit) {
	if u.fn != nil && (givesText(u.fn) || anyVar(u.fn.Signature().Results(), isTextRecord)) {
		for _, obj := range u.aliases {
			g.raiseUsers(obj, producing)
		}
	}
	for _, obj := range u.inspect(g.pass.TypesInfo).writes {
		if v := obj.(*types.Var); v.Pkg() == g.pass.Pkg && isShareable(v.Type()) {
			g.shareable[v] = true
			g.raiseUsers(obj, producing)
		}
	}
}

// raiseFeeders raises the units that can give text to u: its callers, or if it
// takes none but its receiver, the other methods that call it.
func (g *graph) raiseFeeders(u *unit) {
	receiver := u.receiverType()
	for _, obj := range u.aliases {
		if takesText(u.fn) {
			g.raiseUsers(obj, consuming)
		} else if receiver != nil {
			for _, user := range g.mentioned[obj] {
				if user.receiverType() == receiver {
					g.raise(user, consuming)
				}
			}
		}
	}
}

func (u *unit) receiverType() *types.TypeName {
	if u.fn == nil || u.fn.Signature().Recv() == nil {
		return nil
	}
	return typeName(u.fn.Signature().Recv().Type())
}

// raiseProviders raises the body of a function, or the stores to a variable, that a unit of the level uses.
func (g *graph) raiseProviders(obj types.Object, user level) {
	to := providerLevel(obj, user)
	if to == 0 || !g.once(obj, to, false) {
		return
	}
	for _, definer := range g.definers[obj] {
		g.raise(definer, to)
	}
	if v, isVar := obj.(*types.Var); isVar {
		g.shareable[v] = true
		for _, writer := range g.mentioned[obj] {
			if writer.level < to && slices.Contains(writer.inspect(g.pass.TypesInfo).writes, obj) {
				g.raise(writer, to)
			}
		}
	}
}

func providerLevel(obj types.Object, user level) level {
	fn, isFunc := obj.(*types.Func)
	switch {
	case !isFunc && isShareable(obj.Type()) && (user >= consuming || !obj.(*types.Var).IsField()):
		return helper
	case !isFunc:
		return 0
	case user == producing && takesText(fn):
		return near
	case user == near && takesText(fn):
		return farther
	case givesText(fn), user >= consuming && anyVar(fn.Signature().Results(), isTextRecord):
		return helper
	}
	return 0
}

func takesText(fn *types.Func) bool {
	sig := fn.Signature()
	return anyVar(sig.Params(), isText) || anyVar(sig.Params(), isTextRecord) || sig.Recv() != nil && isText(sig.Recv().Type())
}

// givesText reports whether fn returns text, or can write it to an argument.
func givesText(fn *types.Func) bool {
	return anyVar(fn.Signature().Results(), isText) || anyVar(fn.Signature().Params(), func(t types.Type) bool {
		_, isList := t.Underlying().(*types.Slice)
		return isReference(t) && !isList && isText(t)
	})
}

// isTextRecord reports whether t is a function, or a struct with text in it, or a list of those.
func isTextRecord(t types.Type) bool {
	if list, ok := t.Underlying().(*types.Slice); ok {
		t = list.Elem()
	}
	if !mayHoldText(t) || isType(t, "net/http", "Request") {
		return false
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
