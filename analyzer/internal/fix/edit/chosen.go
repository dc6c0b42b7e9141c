package edit

import (
	"go/ast"
	"go/token"
	"go/types"
	"path/filepath"

	"golang.org/x/tools/go/packages"

	"github.com/urlencvet/urlencvet/internal/escaper"
	"github.com/urlencvet/urlencvet/internal/outcome"
)

// A chosenEscaper is the function of the option -escaper, which a package can call.
type chosenEscaper struct {
	escaper.Func
	own  types.Object      // the function, if this package declares it
	body map[ast.Node]bool // then its declaration, and those that it uses
}

// findChosen returns the function that a symbol names, or nil if this package cannot call it.
func (e *Editor) findChosen(symbol string) *chosenEscaper {
	if symbol == "" || len(e.pass.Files) == 0 {
		return nil
	}
	fn := outcome.WishesFor(e.pass).Escaper
	if fn == nil {
		folder := filepath.Dir(e.pass.Fset.File(e.pass.Files[0].FileStart).Name())
		found, err := escaper.Find(symbol, packages.Config{Dir: folder})
		if err != nil {
			return nil // not every module has to be able to reach it
		}
		fn = &found
	}
	switch {
	case fn.Path == e.pass.Pkg.Path():
		chosen := &chosenEscaper{*fn, e.pass.Pkg.Scope().Lookup(fn.Name), map[ast.Node]bool{}}
		e.addReached(chosen.body, chosen.own)
		return chosen
	case fn.IsImportableBy(e.pass.Pkg.Path()):
		return &chosenEscaper{Func: *fn}
	}
	return nil
}

// addReached adds the declaration of a function or variable of this package, and those of all that it mentions.
func (e *Editor) addReached(reached map[ast.Node]bool, obj types.Object) {
	if obj == nil || obj.Pkg() != e.pass.Pkg {
		return
	}
	decl := e.DeclarationAt(obj.Pos())
	if decl == nil || reached[decl] {
		return
	}
	reached[decl] = true
	for n := range ast.Preorder(decl) {
		if id, ok := n.(*ast.Ident); ok {
			e.addReached(reached, e.info.Uses[id])
		}
	}
}

// chosenAt returns how the code at pos names the chosen escaper, and notes the import that this needs.
// It returns false if there is none, or it cannot be written there.
func (e *Editor) chosenAt(c *Change, pos token.Pos) (name string, ok bool) {
	switch chosen := e.chosen(); {
	case chosen == nil:
		return "", false
	case chosen.body == nil:
		return e.qualified(c, pos, chosen.Path, chosen.Name), true
	default:
		isRecursion := chosen.body[e.DeclarationAt(pos)]
		isShadowed := chosen.own == nil || e.lookup(chosen.Name, pos) != chosen.own
		return chosen.Name, !isRecursion && !isShadowed
	}
}
