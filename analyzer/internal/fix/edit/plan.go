package edit

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/analysis"

	"github.com/urlencvet/urlencvet/internal/outcome"
)

// Plan turns the change for each finding into its remedy. Drivers apply any
// selection of the fixes, so each is right alone and with the others. One that
// cannot be is refused, and a safe one never gives way to an unsafe one.
func (e *Editor) Plan(changes []*Change) []outcome.Remedy {
	e.tieByError(changes)
	plans := map[*ast.File]*plan{}
	for _, c := range safeFirst(changes) {
		if plans[c.file] == nil {
			plans[c.file] = &plan{Editor: e, file: c.file, byDecl: map[ast.Node][]*Change{}, with: map[token.Pos]extra{}}
		}
		plans[c.file].accept(c)
	}
	for _, p := range plans {
		p.tieOrphanedImports()
	}
	remedies := make([]outcome.Remedy, len(changes))
	for i, c := range changes {
		if remedies[i].NoFix = c.refusal; !c.IsRefused() {
			remedies[i] = plans[c.file].remedy(c)
		}
	}
	return remedies
}

// safeFirst returns the changes that are not refused.
func safeFirst(changes []*Change) []*Change {
	changes = slices.DeleteFunc(slices.Clone(changes), (*Change).IsRefused)
	slices.SortStableFunc(changes, func(a, b *Change) int { return min(len(a.assumes), 1) - min(len(b.assumes), 1) })
	return changes
}

// A plan is the changes to one file.
type plan struct {
	*Editor
	file    *ast.File
	changes []*Change
	byDecl  map[ast.Node][]*Change
	with    map[token.Pos]extra // by where a change begins
	removed []*ast.ImportSpec
}

// An extra is what a change has to do besides, because it may take away the last use of an import.
type extra struct {
	changes []*Change // those that remove its other uses, or bring a new one
	imports []*ast.ImportSpec
	refusal string
}

// maxChanges bounds the changes in one declaration, which are compared pair by pair.
const maxChanges = 500

const (
	overlaps       = "it would overlap another fix, so fix that first"
	tooManyChanges = "its function has too many fixes for one run"
)

func (p *plan) accept(c *Change) {
	// Only changes within one declaration can meet.
	decl := p.DeclarationAt(c.start())
	switch near := p.byDecl[decl]; {
	case slices.ContainsFunc(near, c.equals):
	case len(near) >= maxChanges:
		c.refuse(tooManyChanges)
	case slices.ContainsFunc(near, c.conflicts):
		c.refuse(overlaps)
	case p.orphansVariable(c, near):
		c.refuse("a variable or label would be left unused")
	default:
		p.changes, p.byDecl[decl] = append(p.changes, c), append(near, c)
	}
}

// orphansVariable reports whether c, with the changes so far, removes the last read of a local variable or label.
func (p *plan) orphansVariable(c *Change, near []*Change) bool {
	isRemoved := func(pos token.Pos) bool {
		return c.removes(pos) || slices.ContainsFunc(near, func(c *Change) bool { return c.removes(pos) })
	}
	isRead := func(use *ast.Ident) bool { return !isRemoved(use.Pos()) && !p.isWritten(use) }
	return slices.ContainsFunc(p.dropped(c), func(id *ast.Ident) bool {
		obj := p.info.Uses[id]
		if !mustBeUsed(obj) || slices.Contains(c.reads, obj) {
			return false
		}
		return !c.removes(obj.Pos()) && !slices.ContainsFunc(p.usesOf(obj), isRead)
	})
}

// dropped returns the identifiers that a change deletes or renames.
func (p *plan) dropped(c *Change) (ids []*ast.Ident) {
	for _, edit := range c.edits {
		spans := p.spans[p.file]
		for i := firstAfter(spans, edit.Pos-1); i < len(spans) && spans[i].from < edit.End; i++ {
			if id, ok := spans[i].node.(*ast.Ident); ok {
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

// remedy returns an accepted change as a fix, with what is tied to it and the edits of the imports.
func (p *plan) remedy(c *Change) outcome.Remedy {
	tied := p.closure(c)
	if tied.refusal != "" {
		return outcome.Remedy{NoFix: tied.refusal}
	}
	var edits []analysis.TextEdit
	for _, spec := range tied.imports {
		edits = append(edits, p.removeImport(p.file, spec))
	}
	for _, c := range tied.changes {
		edits = append(edits, c.edits...)
		for _, n := range c.imports {
			if n.existing == nil {
				edits = append(edits, p.addImport(p.file, n.path, p.removed))
			}
		}
	}
	slices.SortStableFunc(edits, func(a, b analysis.TextEdit) int { return cmp.Or(cmp.Compare(a.Pos, b.Pos), cmp.Compare(a.End, b.End)) })
	fix := &analysis.SuggestedFix{Message: c.message, TextEdits: slices.CompactFunc(edits, sameEdit)}
	return outcome.Remedy{Fix: fix, Assumes: c.assumes, SuitsPathEscape: c.suitsPathEscape}
}
