package flow

import (
	"go/ast"
	"go/types"
	"slices"

	"github.com/urlencvet/urlencvet/analyzer/internal/text"
)

// A level is a reason why a unit matters; a unit may have several. Building go/ssa is most of the cost, so
// units without a level are left out.
type level uint8

const (
	helper    level = 1 << iota // text passes through it
	near                        // a producing unit gives it text, which it may hand on
	consuming                   // it may put its input in a URL
	producing                   // it may make text that is escaped, decoded or generated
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

// relevantUnits returns the units to build.
func (p *program) relevantUnits() (relevant []*unit) {
	p.units = p.listUnits()
	p.index = indexUnits(p.units)
	g := &graph{program: p, definers: map[types.Object][]*unit{}, mentioned: map[types.Object][]*unit{}, visited: map[objectAt]bool{}}
	g.readNames()
	g.readLiterals()
	g.raiseSeeds()
	for _, u := range p.units {
		if u.level != 0 && !u.inspect(p.pass.TypesInfo).tooLarge {
			relevant = append(relevant, u)
		} else {
			p.leaveOut(u)
		}
	}
	return relevant
}

func (g *graph) raiseSeeds() {
	generated := map[*ast.File]bool{}
	for _, file := range g.pass.Files {
		generated[file] = ast.IsGenerated(file)
	}
	for _, u := range g.units {
		if level := u.ownLevel(); level != 0 {
			g.raise(u, level)
		} else if u.fn != nil && isExportedHelper(u, generated[u.file]) {
			g.raise(u, helper)
		}
	}
}

// leaveOut notes that what a unit calls and stores to has a caller or store out of sight.
func (p *program) leaveOut(u *unit) {
	if u.clues&clueEscaper != 0 {
		p.result.TooLarge = append(p.result.TooLarge, u.syntax)
	}
	if u.inTest {
		return // findings must not depend on whether tests are checked
	}
	for _, obj := range u.mentions {
		p.entries[obj] = true
		if v, ok := obj.(*types.Var); ok && p.shareable[v] && slices.Contains(u.inspect(p.pass.TypesInfo).writes, obj) {
			p.unseen[sharedKey(v)] = true
		}
	}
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

// raise gives u a level, and passes that on to what u uses and what uses u.
func (g *graph) raise(u *unit, to level) {
	if u.level&to != 0 {
		return
	}
	u.level |= to
	for _, obj := range u.mentions {
		if _, isFunc := obj.(*types.Func); (u.clues&clueGenerator != 0 || isFunc && to >= consuming) && holdsTime(obj) {
			g.raiseProviders(obj, helper)
		}
		g.raiseProviders(obj, providerLevel(obj, to))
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

// raiseUsers raises the units that mention obj and pass a test, which must be the same for each level.
func (g *graph) raiseUsers(obj types.Object, to level, test func(*unit) bool) {
	if g.once(obj, to, true) {
		for _, user := range g.mentioned[obj] {
			if test(user) {
				g.raise(user, to)
			}
		}
	}
}

// raiseReceivers raises the units that can get text from u.
func (g *graph) raiseReceivers(u *unit) {
	stores := false
	for _, obj := range u.inspect(g.pass.TypesInfo).writes {
		v := obj.(*types.Var)
		stores = stores || isText(v.Type())
		if v.Pkg() == g.pass.Pkg && isShareable(v.Type()) {
			g.shareable[v] = true
			g.raiseUsers(v, producing, func(user *unit) bool { return g.counts(user, v) })
		}
	}
	if u.fn == nil {
		return
	}
	results := u.fn.Signature().Results()
	if givesText(u.fn) || anyVar(results, isTextFunc) || stores && anyVar(results, isTextRecord) {
		for _, obj := range u.aliases {
			g.raiseUsers(obj, producing, func(*unit) bool { return true })
		}
	}
}

// counts reports whether what u does with a field or variable matters. A test's does only if that is its own.
func (g *graph) counts(u *unit, v *types.Var) bool {
	return !u.inTest || text.InTest(g.pass.Fset, v.Pos())
}

// raiseFeeders raises the units that can give text to u. Only a function of this package
// alone needs them all, since their arguments may show that its text is harmless.
func (g *graph) raiseFeeders(u *unit) {
	takes := takesText(u.fn) || u.clues&clueGenerator != 0 && anyVar(u.fn.Signature().Params(), isTime)
	for _, obj := range u.aliases {
		for _, user := range g.mentioned[obj] {
			passesOn := user.fn == nil || takesText(user.fn) || user.clues&clueQuery != 0
			switch {
			case user.inTest && !u.inTest:
			case takes && (passesOn || !u.fn.Exported() && u.level&producing != 0),
				u.receiverType() != nil && user.receiverType() == u.receiverType():
				g.raise(user, consuming)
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

// raiseProviders raises the body of a function, or the stores to a variable.
func (g *graph) raiseProviders(obj types.Object, to level) {
	if to == 0 || !g.once(obj, to, false) {
		return
	}
	for _, definer := range g.definers[obj] {
		g.raise(definer, to)
	}
	if v, isVar := obj.(*types.Var); isVar {
		g.shareable[v] = true
		for _, writer := range g.mentioned[obj] {
			if writer.level == 0 && g.counts(writer, v) && slices.Contains(writer.inspect(g.pass.TypesInfo).writes, obj) {
				g.raise(writer, to)
			}
		}
	}
}

// providerLevel returns the level that obj gets from a unit that uses it, if any.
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
		return helper
	case givesText(fn), user >= consuming && anyVar(fn.Signature().Results(), isTextRecord):
		return helper
	}
	return 0
}
