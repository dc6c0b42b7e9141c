package decls

import (
	"go/ast"
	"go/types"

	"golang.org/x/tools/go/analysis"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/model"
	"github.com/urlencvet/urlencvet/analyzer/internal/source/gotype"
)

// A level is a reason why a declaration of a dependency matters; it may have several. Building go/ssa is most of the cost, so
// those without a level are left out.
type level uint8

const (
	helper    level = 1 << iota // text passes through it
	near                        // a producing decl gives it text, which it may hand on
	consuming                   // it may put its input in a URL
	producing                   // it may make text that is escaped, decoded or generated
)

// A graph links declarations through the objects that they define and mention.
type graph struct {
	code *Selection
	pass *analysis.Pass
	apis *model.Registry

	definers  map[types.Object][]*decl
	mentioned map[types.Object][]*decl
	visited   map[objectAt]bool
}

type objectAt struct {
	obj    types.Object
	level  level
	upward bool
}

func newGraph(code *Selection, apis *model.Registry) *graph {
	g := &graph{
		code: code, pass: code.pass, apis: apis,
		definers: map[types.Object][]*decl{}, mentioned: map[types.Object][]*decl{}, visited: map[objectAt]bool{},
	}
	g.readNames()
	g.linkDefiners()
	return g
}

// spread gives a level to each declaration that shows a reason of its own, and from there to the others.
func (g *graph) spread() {
	g.readLiterals()
	generated := map[*ast.File]bool{}
	for _, file := range g.pass.Files {
		generated[file] = ast.IsGenerated(file)
	}
	for _, d := range g.code.decls {
		if level := d.ownLevel(); level != 0 {
			g.raise(d, level)
		} else if d.fn != nil && isExportedHelper(d, generated[d.file]) {
			g.raise(d, helper)
		}
	}
}

// linkDefiners also takes a method to define the interface methods of its name.
func (g *graph) linkDefiners() {
	abstract := map[string][]types.Object{}
	for obj := range g.mentioned {
		if fn, ok := obj.(*types.Func); ok && gotype.IsAbstract(fn) {
			abstract[fn.Name()] = append(abstract[fn.Name()], fn)
		}
	}
	for _, d := range g.code.decls {
		d.aliases = d.defines()
		if d.isMethod() {
			d.aliases = append(d.aliases, abstract[d.fn.Name()]...)
		}
		for _, obj := range d.aliases {
			g.definers[obj] = append(g.definers[obj], d)
		}
	}
}

// raise gives d a level, and passes that on to what d uses and what uses d.
func (g *graph) raise(d *decl, to level) {
	if d.level&to != 0 {
		return
	}
	d.level |= to
	for _, obj := range d.mentions {
		// Have: now().Format(time.RFC3339), where now returns a time in UTC
		_, isFunc := obj.(*types.Func)
		if mayFormat := d.generates() || isFunc && to >= consuming; mayFormat && gotype.HoldsTime(obj) {
			g.raiseProviders(obj, helper)
		}
		g.raiseProviders(obj, providerLevel(obj, to))
	}
	if to == producing {
		g.raiseReceivers(d)
	}
	if to >= consuming && d.fn != nil {
		g.raiseFeeders(d)
	}
}

// once reports whether obj is passed on at this level for the first time.
func (g *graph) once(obj types.Object, at level, upward bool) bool {
	key := objectAt{obj, at, upward}
	seen := g.visited[key]
	g.visited[key] = true
	return !seen
}

// raiseUsers raises the declarations that mention obj.
func (g *graph) raiseUsers(obj types.Object, to level) {
	if g.once(obj, to, true) {
		for _, user := range g.mentioned[obj] {
			g.raise(user, to)
		}
	}
}

// raiseReceivers raises the declarations that can get text from d.
func (g *graph) raiseReceivers(d *decl) {
	stores := false
	for _, obj := range d.inspect(g.pass.TypesInfo).writes {
		v := obj.(*types.Var)
		stores = stores || gotype.IsText(v.Type())
		if v.Pkg() == g.pass.Pkg && gotype.IsShareable(v.Type()) {
			g.code.shareable[v] = true
			g.raiseUsers(v, producing)
		}
	}
	if d.fn == nil {
		return
	}
	results := d.fn.Signature().Results()
	if gotype.GivesText(d.fn) || gotype.Any(results, gotype.IsTextFunc) || stores && gotype.Any(results, gotype.IsTextRecord) {
		for _, obj := range d.aliases {
			g.raiseUsers(obj, producing)
		}
	}
}

// raiseFeeders raises the declarations that can give text to d. Only a function of this package
// alone needs them all, since their arguments may show that its text is harmless.
func (g *graph) raiseFeeders(d *decl) {
	takes := gotype.TakesText(d.fn) || d.generates() && gotype.Any(d.fn.Signature().Params(), gotype.IsTime)
	needsAll := !d.fn.Exported() && d.level&producing != 0
	for _, obj := range d.aliases {
		for _, user := range g.mentioned[obj] {
			isSibling := d.receiverType() != nil && user.receiverType() == d.receiverType()
			if feeds := takes && (needsAll || user.passesOn()); feeds || isSibling {
				g.raise(user, consuming)
			}
		}
	}
}

// passesOn reports whether the declaration has text to give: from its own callers, a route, or some that it makes.
func (d *decl) passesOn() bool {
	return d.fn == nil || gotype.TakesText(d.fn) || d.clues&clueQuery != 0 || d.generates()
}

func (d *decl) receiverType() *types.TypeName {
	if !d.isMethod() {
		return nil
	}
	return gotype.NameOf(d.fn.Signature().Recv().Type())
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
		g.code.shareable[v] = true
		for _, writer := range g.mentioned[obj] {
			if writer.level == 0 && writer.writes(g.pass.TypesInfo, v) {
				g.raise(writer, to)
			}
		}
	}
}

// providerLevel returns the level that obj gets from a declaration that uses it, if any.
func providerLevel(obj types.Object, user level) level {
	fn, isFunc := obj.(*types.Func)
	switch {
	case !isFunc && gotype.IsShareable(obj.Type()) && (user >= consuming || !obj.(*types.Var).IsField()):
		return helper
	case !isFunc:
		return 0
	case user == producing && gotype.TakesText(fn):
		return near
	case user == near && gotype.TakesText(fn):
		return helper
	case gotype.GivesText(fn), user >= consuming && gotype.Any(fn.Signature().Results(), gotype.IsTextRecord):
		return helper
	}
	return 0
}
