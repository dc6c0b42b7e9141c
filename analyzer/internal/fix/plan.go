package fix

import (
	"bytes"
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/analysis"
)

// Plan turns the changes for each finding, the best first, into fixes. Drivers
// apply any selection of the first fixes, so each of those is right alone and
// with the others. One that cannot be is dropped.
func (e *Editor) Plan(choices [][]*Change) [][]analysis.SuggestedFix {
	e.tieByError(choices)
	byFile := map[*ast.File]*plan{}
	accepted := make([]bool, len(choices))
	for i, changes := range choices {
		if len(changes) > 0 {
			file := changes[0].file
			if byFile[file] == nil {
				byFile[file] = &plan{Editor: e, file: file, byDecl: map[ast.Node][]*Change{}}
			}
			accepted[i] = byFile[file].accept(changes[0])
		}
	}
	for _, p := range byFile {
		p.tieOrphanedImports()
	}
	fixes := make([][]analysis.SuggestedFix, len(choices))
	for i, changes := range choices {
		for _, c := range changes {
			if accepted[i] {
				fixes[i] = append(fixes[i], analysis.SuggestedFix{Message: c.message, TextEdits: byFile[c.file].complete(c)})
			}
		}
	}
	return fixes
}

// A plan is the changes to one file.
type plan struct {
	*Editor
	file    *ast.File
	changes []*Change
	byDecl  map[ast.Node][]*Change
	tied    []*Change         // they leave an import unused, so each of them does all of it
	removed []*ast.ImportSpec // by those
}

func (p *plan) accept(c *Change) bool {
	// Only changes within one declaration can meet.
	enclosing := p.pathAt(c.edits[0].Pos)
	decl := enclosing[max(len(enclosing)-2, 0)]
	near := p.byDecl[decl]
	if slices.ContainsFunc(near, c.equals) {
		return true
	}
	if len(near) >= maxChanges || slices.ContainsFunc(near, c.conflicts) || p.orphansVariable(c, near) {
		return false
	}
	p.changes, p.byDecl[decl] = append(p.changes, c), append(near, c)
	return true
}

// maxChanges bounds the changes in one declaration, which are compared pair by pair.
const maxChanges = 500

func sameEdit(a, b analysis.TextEdit) bool {
	return a.Pos == b.Pos && a.End == b.End && bytes.Equal(a.NewText, b.NewText)
}

func (c *Change) equals(other *Change) bool { return slices.EqualFunc(c.edits, other.edits, sameEdit) }

func (c *Change) conflicts(other *Change) bool {
	for _, a := range c.edits {
		for _, b := range other.edits {
			if a.Pos < b.End && b.Pos < a.End || a.Pos == b.Pos {
				return true
			}
		}
	}
	return false
}

// orphansVariable reports whether c, with the changes so far, removes the last read of a local variable or label.
func (p *plan) orphansVariable(c *Change, near []*Change) bool {
	isRemoved := func(pos token.Pos) bool {
		return c.removes(pos) || slices.ContainsFunc(near, func(c *Change) bool { return c.removes(pos) })
	}
	isRead := func(use *ast.Ident) bool { return !isRemoved(use.Pos()) && !isTarget(p.pathAt(use.Pos())) }
	return slices.ContainsFunc(p.dropped(c), func(id *ast.Ident) bool {
		obj := p.info.Uses[id]
		return mustBeUsed(obj) && !isRemoved(obj.Pos()) && !slices.ContainsFunc(p.usesOf(obj), isRead)
	})
}

// dropped returns the identifiers that a change deletes, and does not just rename.
func (p *plan) dropped(c *Change) (ids []*ast.Ident) {
	for _, edit := range c.edits {
		spans := p.spans[p.file]
		for i := firstAfter(spans, edit.Pos-1); i < len(spans) && spans[i].from < edit.End; i++ {
			if id, ok := spans[i].node.(*ast.Ident); ok && (id.Pos() != edit.Pos || id.End() != edit.End) {
				ids = append(ids, id)
			}
		}
	}
	return ids
}

func mustBeUsed(obj types.Object) bool {
	v, isVar := obj.(*types.Var)
	_, isLabel := obj.(*types.Label)
	return isLabel || isVar && v.Kind() == types.LocalVar
}

// tieOrphanedImports finds the imports whose every use the changes remove.
func (p *plan) tieOrphanedImports() {
	remover := map[*ast.Ident]*Change{}
	for _, c := range p.changes {
		for _, id := range p.dropped(c) {
			remover[id] = c
		}
	}
	for _, spec := range p.file.Imports {
		name := p.info.PkgNameOf(spec)
		if name == nil {
			continue
		}
		removers := removersOfAll(p.importUses(p.file, name), remover)
		if removers == nil {
			continue
		}
		needs := func(c *Change) bool {
			return slices.ContainsFunc(c.imports, func(n need) bool { return n.existing == name })
		}
		if i := slices.IndexFunc(p.changes, needs); i >= 0 {
			removers = append(removers, p.changes[i])
		} else {
			p.removed = append(p.removed, spec)
		}
		p.tied = append(p.tied, removers...)
	}
}

// removersOfAll returns the changes that remove the identifiers, or nil if one of those stays.
func removersOfAll(uses []*ast.Ident, remover map[*ast.Ident]*Change) (removers []*Change) {
	for _, use := range uses {
		if remover[use] == nil {
			return nil
		}
		removers = append(removers, remover[use])
	}
	return removers
}

// complete returns the edits of c with those of the changes tied to it, and of the imports.
func (p *plan) complete(c *Change) (edits []analysis.TextEdit) {
	changes := []*Change{c}
	if slices.ContainsFunc(p.tied, c.equals) {
		changes = p.tied
		for _, spec := range p.removed {
			edits = append(edits, p.removeImport(p.file, spec))
		}
	}
	for _, c := range changes {
		edits = append(edits, c.edits...)
		for _, n := range c.imports {
			if n.existing == nil {
				edits = append(edits, p.addImport(p.file, n.path, p.removed))
			}
		}
	}
	slices.SortStableFunc(edits, func(a, b analysis.TextEdit) int { return cmp.Or(cmp.Compare(a.Pos, b.Pos), cmp.Compare(a.End, b.End)) })
	return slices.CompactFunc(edits, sameEdit)
}
