package decls

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// ConnectedTo returns a test of whether the code between two positions can give text to, or get it from, a declaration that matches.
// That is shown the objects which link it to others.
func (s *Selection) ConnectedTo(matches func(syntax ast.Node, objects []types.Object) bool) func(from, to token.Pos) bool {
	matching := slices.DeleteFunc(slices.Clone(s.decls), func(d *decl) bool { return !matches(d.syntax, slices.Concat(d.aliases, d.mentions)) })
	users := reach(matching, func(d *decl) []types.Object { return d.aliases }, s.graph.mentioned)
	used := reach(matching, func(d *decl) []types.Object { return d.mentions }, s.graph.definers)
	connected := map[*decl]bool{}
	for _, d := range slices.Concat(users, used) {
		connected[d] = true
	}
	return func(from, to token.Pos) bool {
		first, _ := slices.BinarySearch(s.index.ends, from)
		end, _ := slices.BinarySearch(s.index.starts, to+1)
		return slices.ContainsFunc(s.decls[first:max(first, end)], func(d *decl) bool { return connected[d] })
	}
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
