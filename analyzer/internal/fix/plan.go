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
	byFile := map[*ast.File]*plan{}
	accepted := make([]bool, len(choices))
	for i, changes := range choices {
		if len(changes) > 0 {
			file := changes[0].file
			if byFile[file] == nil {
				byFile[file] = &plan{Editor: e, file: file}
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
	tied    []*Change         // they leave an import unused, so each of them does all of it
	removed []*ast.ImportSpec // by those
}

func (p *plan) accept(c *Change) bool {
	if slices.ContainsFunc(p.changes, c.equals) {
		return true
	}
	if slices.ContainsFunc(p.changes, c.conflicts) || p.orphansVariable(c) {
		return false
	}
	p.changes = append(p.changes, c)
	return true
}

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
func (p *plan) orphansVariable(c *Change) bool {
	all := append(slices.Clip(p.changes), c)
	isRemoved := func(pos token.Pos) bool {
		return slices.ContainsFunc(all, func(c *Change) bool { return c.removes(pos) })
	}
	enclosing := p.pathAt(c.edits[0].End)
	for n := range ast.Preorder(enclosing[max(len(enclosing)-2, 0)]) {
		id, ok := n.(*ast.Ident)
		if !ok || !c.removes(id.Pos()) || !mustBeUsed(p.info.Uses[id]) || isRemoved(p.info.Uses[id].Pos()) {
			continue
		}
		if !slices.ContainsFunc(p.usesOf(p.info.Uses[id]), func(use *ast.Ident) bool { return !isRemoved(use.Pos()) && !isTarget(p.pathAt(use.Pos())) }) {
			return true
		}
	}
	return false
}

func mustBeUsed(obj types.Object) bool {
	v, isVar := obj.(*types.Var)
	_, isLabel := obj.(*types.Label)
	return isLabel || isVar && v.Kind() == types.LocalVar
}

// tieOrphanedImports finds the imports whose every use the changes remove.
func (p *plan) tieOrphanedImports() {
	for _, spec := range p.file.Imports {
		name := p.info.PkgNameOf(spec)
		if name == nil {
			continue
		}
		removers := p.removersOfAll(p.importUses(p.file, name))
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
func (p *plan) removersOfAll(uses []*ast.Ident) (removers []*Change) {
	for _, use := range uses {
		i := slices.IndexFunc(p.changes, func(c *Change) bool { return c.drops(use) })
		if i < 0 {
			return nil
		}
		removers = append(removers, p.changes[i])
	}
	return removers
}

// drops reports whether the change deletes an identifier, and does not just rename it.
func (c *Change) drops(id *ast.Ident) bool {
	return c.removes(id.Pos()) && !slices.ContainsFunc(c.edits, func(e analysis.TextEdit) bool { return e.Pos == id.Pos() && e.End == id.End() })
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
