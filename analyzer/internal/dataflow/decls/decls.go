// Package decls picks the functions of a package that text can pass through on its way to or from a URL, and builds those as go/ssa.
package decls

import (
	"go/ast"
	"go/token"
	"go/types"
	"iter"
	"maps"
	"slices"

	"golang.org/x/tools/go/analysis"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/model"
)

// A Selection is the code of a package that is followed.
type Selection struct {
	pass  *analysis.Pass
	decls []*decl
	index declIndex
	built []*decl

	entries   map[types.Object]bool // functions that have callers which are left out
	graph     *graph
	shareable map[*types.Var]bool // fields and variables whose stores are gathered
	unseen    map[*types.Var]bool // those that code which is left out stores to

	// TooLarge are the declarations that have to do with URLs, but were left out for their size.
	TooLarge []ast.Node
	// Skipped are the others that were, through which text may only pass.
	Skipped []ast.Node
}

// Select returns the code to follow. With routes, that is all in which a literal may be part of a URL.
func Select(pass *analysis.Pass, apis *model.Registry, routes bool) *Selection {
	s := &Selection{pass: pass, entries: map[types.Object]bool{}, shareable: map[*types.Var]bool{}, unseen: map[*types.Var]bool{}}
	s.decls = listDecls(pass)
	s.index = indexDecls(s.decls)
	s.graph = newGraph(s, apis, routes)
	s.graph.spread()
	for _, d := range s.decls {
		if d.level != 0 && !d.inspect(pass.TypesInfo).tooLarge {
			s.built = append(s.built, d)
		} else {
			s.leaveOut(d)
		}
	}
	return s
}

// leaveOut notes that what a declaration calls and stores to has a caller or store out of sight.
func (s *Selection) leaveOut(d *decl) {
	if d.ownLevel() != 0 {
		s.TooLarge = append(s.TooLarge, d.syntax)
	} else if d.level != 0 {
		s.Skipped = append(s.Skipped, d.syntax)
	}
	if d.inTest {
		return // findings must not depend on whether tests are checked
	}
	for _, obj := range d.mentions {
		s.entries[obj] = true
		if v, ok := obj.(*types.Var); ok && s.shareable[v] && d.writes(s.pass.TypesInfo, v) {
			s.unseen[v] = true
		}
	}
}

// IsEmpty reports whether there is nothing to build.
func (s *Selection) IsEmpty() bool { return len(s.built) == 0 }

// IsCalledUnseen reports whether code that is left out mentions a function.
func (s *Selection) IsCalledUnseen(fn types.Object) bool { return s.entries[fn] }

// IsOnlyExported reports whether fn is an exported function that nothing in its package but a test mentions, directly or through an interface.
func (s *Selection) IsOnlyExported(fn types.Object) bool {
	isUsed := func(d *decl) bool { return slices.ContainsFunc(d.aliases, s.isMentioned) }
	return fn != nil && fn.Exported() && !slices.ContainsFunc(s.graph.definers[fn], isUsed)
}

func (s *Selection) isMentioned(obj types.Object) bool {
	return slices.ContainsFunc(s.graph.mentioned[obj], func(d *decl) bool { return !d.inTest })
}

// IsShared reports whether the stores to a field or variable are gathered.
func (s *Selection) IsShared(v *types.Var) bool { return s.shareable[v] }

// StoredUnseen yields the fields and variables that code which is left out stores to.
func (s *Selection) StoredUnseen() iter.Seq[*types.Var] { return maps.Keys(s.unseen) }

// Objects returns the functions and variables that matter, in source order.
func (s *Selection) Objects() (objects []types.Object) {
	for _, d := range s.decls {
		if d.level != 0 {
			objects = append(objects, d.defines()...)
		}
	}
	return objects
}

// Methods yields the methods that are declared outside the tests.
func (s *Selection) Methods() iter.Seq[*types.Func] {
	return func(yield func(*types.Func) bool) {
		for _, d := range s.decls {
			if d.isMethod() && !d.inTest && !yield(d.fn) {
				return
			}
		}
	}
}

// LeftOut returns the syntax of the declarations that are not built.
func (s *Selection) LeftOut() (nodes []ast.Node) {
	for _, d := range s.decls {
		if d.level == 0 || d.body.tooLarge {
			nodes = append(nodes, d.syntax)
		}
	}
	return nodes
}

// SyntaxAround returns the declaration around pos.
func (s *Selection) SyntaxAround(pos token.Pos) ast.Node {
	if d := s.around(pos); d != nil {
		return d.syntax
	}
	return &ast.BadExpr{}
}

// DefinedAround returns the function, or the variables, that the declaration around pos defines.
func (s *Selection) DefinedAround(pos token.Pos) []types.Object {
	if d := s.around(pos); d != nil {
		return d.defines()
	}
	return nil
}

// around also finds the store to a package variable, which is at its name, just before the initialiser.
func (s *Selection) around(pos token.Pos) *decl {
	if d := s.index.at(pos); d != nil {
		return d
	}
	if i, _ := slices.BinarySearch(s.index.starts, pos); pos.IsValid() && i < len(s.decls) {
		return s.decls[i]
	}
	return nil
}
