package relevant

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// Connected returns the declarations that can give text to, or get it from, the code between two positions, and the objects that link them.
func (s *Selection) Connected(from, to token.Pos) (syntax []ast.Node, objects []types.Object) {
	var around []*decl
	for _, d := range s.decls {
		if d.syntax.Pos() <= to && from <= d.syntax.End() {
			around = append(around, d)
		}
	}
	users := func(d *decl) []types.Object { return d.aliases }
	used := func(d *decl) []types.Object { return d.mentions }
	for _, d := range slices.Concat(reach(around, users, s.graph.mentioned), reach(around, used, s.graph.definers)) {
		syntax, objects = append(syntax, d.syntax), append(append(objects, d.aliases...), d.mentions...)
	}
	return syntax, objects
}

// reach returns the declarations, and all that their objects lead to.
func reach(start []*decl, objectsOf func(*decl) []types.Object, leadsTo map[types.Object][]*decl) []*decl {
	found, seen := slices.Clone(start), map[types.Object]bool{}
	for i := 0; i < len(found); i++ {
		for _, obj := range objectsOf(found[i]) {
			if !seen[obj] {
				seen[obj], found = true, append(found, leadsTo[obj]...)
			}
		}
	}
	return found
}
