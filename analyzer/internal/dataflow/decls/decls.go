// Package decls lists the declarations of a package, and builds those that are followed as go/ssa.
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
	"github.com/urlencvet/urlencvet/analyzer/internal/source/gotype"
	"github.com/urlencvet/urlencvet/internal/outcome"
)

// A Selection is the code of a package that is followed.
type Selection struct {
	pass    *analysis.Pass
	decls   []*decl
	index   declIndex
	built   []*decl
	isWhole bool // nothing is left out but for its size

	entries   map[types.Object]bool // functions that have callers which are left out
	graph     *graph
	shareable map[*types.Var]bool // fields and variables whose stores are gathered
	unseen    map[*types.Var]bool // those that code which is left out stores to

	// TooLarge are the declarations that have to do with URLs, but were left out for their size.
	TooLarge []ast.Node
	// Skipped are the others that were, through which text may only pass.
	Skipped []ast.Node
}

// Select returns the code to follow: all of the user's own, and of a dependency what text can pass through on its way to or from a URL.
func Select(pass *analysis.Pass, apis *model.Registry) *Selection {
	s := &Selection{
		pass: pass, decls: listDecls(pass), isWhole: !outcome.IsDownloaded(pass),
		entries: map[types.Object]bool{}, shareable: map[*types.Var]bool{}, unseen: map[*types.Var]bool{},
	}
	s.index = indexDecls(s.decls)
	s.graph = newGraph(s, apis)
	if !s.isWhole {
		s.graph.spread()
	}
	for _, d := range s.decls {
		if s.matters(d) && !d.inspect(pass.TypesInfo).tooLarge {
			s.built = append(s.built, d)
		} else {
			s.leaveOut(d)
		}
	}
	return s
}

func (s *Selection) matters(d *decl) bool { return s.isWhole || d.level != 0 }

// leaveOut notes that what a declaration calls and stores to has a caller or store out of sight.
func (s *Selection) leaveOut(d *decl) {
	switch {
	case d.seeds&(model.Takes|model.Returns|model.Makes) != 0:
		s.TooLarge = append(s.TooLarge, d.syntax)
	case s.isWhole:
		s.Skipped = append(s.Skipped, d.syntax)
	}
	if d.inTest {
		return // findings must not depend on whether tests are checked
	}
	for _, obj := range d.mentions {
		s.entries[obj] = true
		if v, ok := obj.(*types.Var); ok && s.IsShared(v) && d.writes(s.pass.TypesInfo, v) {
			s.unseen[v] = true
		}
	}
}

// IsEmpty reports whether there is nothing to build.
func (s *Selection) IsEmpty() bool { return len(s.built) == 0 }

// IsCalledUnseen reports whether code that is left out mentions a function.
func (s *Selection) IsCalledUnseen(fn types.Object) bool { return s.entries[fn] }

// IsShared reports whether the stores to a field or variable are gathered.
func (s *Selection) IsShared(v *types.Var) bool {
	is, isKnown := s.shareable[v]
	if !isKnown && s.isWhole {
		is = v.Pkg() == s.pass.Pkg && (gotype.IsShareable(v.Type()) || gotype.HoldsTime(v))
		s.shareable[v] = is
	}
	return is
}

// StoredUnseen yields the fields and variables that code which is left out stores to.
func (s *Selection) StoredUnseen() iter.Seq[*types.Var] { return maps.Keys(s.unseen) }

// Objects returns the functions and variables that matter, in source order.
func (s *Selection) Objects() (objects []types.Object) {
	for _, d := range s.decls {
		if s.matters(d) {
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
