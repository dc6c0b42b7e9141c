package edit

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// tieByError groups the removals of decoders by the error variable that they
// share. Each group is applied as one, or if the variable cannot do without them not at all.
func (e *Editor) tieByError(changes []*Change) {
	groups := map[types.Object][]*Change{}
	for _, c := range changes {
		if c.err != nil && !c.IsRefused() {
			groups[c.err] = append(groups[c.err], c)
		}
	}
	for err, group := range groups {
		all := merge(group)
		if !all.IsRefused() && !e.outlives(err, all, group) {
			all.refuse(errorIsUsed)
		}
		for _, c := range group {
			*c = *all
		}
	}
}

// merge returns one change that does what those of a group do.
func merge(group []*Change) *Change {
	if len(group) > maxChanges {
		return Refuse(tooManyChanges)
	}
	all := &Change{message: group[0].message, file: group[0].file, assumes: group[0].assumes}
	for _, c := range group {
		switch {
		case all.removes(c.statement[0].Pos()): // it is in the error branch of another
		case all.conflicts(c):
			return Refuse(overlaps)
		default:
			all.edits, all.reads = append(all.edits, c.edits...), append(all.reads, c.reads...)
		}
	}
	return all
}

// outlives reports whether the code that is left compiles, and never reads the nil that a removed decoder gave err.
func (e *Editor) outlives(err types.Object, all *Change, group []*Change) bool {
	left := slices.DeleteFunc(slices.Clone(e.usesOf(err)), func(id *ast.Ident) bool { return all.removes(id.Pos()) })
	if err.Parent() == e.pass.Pkg.Scope() || slices.ContainsFunc(left, func(id *ast.Ident) bool { return e.isCaptured(id, err) }) {
		return false
	}
	if all.removes(err.Pos()) && len(left) > 0 && !e.redeclares(left[0], err) {
		return false
	}
	isRead := func(id *ast.Ident) bool { return !e.isWritten(id) }
	if mustBeUsed(err) && (len(left) > 0 || !all.removes(err.Pos())) && !slices.ContainsFunc(left, isRead) {
		return false
	}
	return !slices.ContainsFunc(group, func(c *Change) bool { return !e.isOverwritten(err, c.statement, left) })
}

// isCaptured reports whether id is in a function literal that err is declared outside of.
func (e *Editor) isCaptured(id *ast.Ident, err types.Object) bool {
	return slices.ContainsFunc(e.pathAt(id.Pos()), func(n ast.Node) bool {
		_, isLiteral := n.(*ast.FuncLit)
		return isLiteral && n.Pos() > err.Pos()
	})
}

// redeclares reports whether the statement at id can take over the declaration of err.
func (e *Editor) redeclares(id *ast.Ident, err types.Object) bool {
	p := e.pathAt(id.Pos())
	assign, ok := p[1].(*ast.AssignStmt)
	if !ok || assign.Tok != token.DEFINE || !isTarget(p) {
		return false
	}
	results, ok := e.info.TypeOf(assign.Rhs[0]).(*types.Tuple)
	return ok && types.Identical(results.At(slices.Index(assign.Lhs, ast.Expr(id))).Type(), err.Type())
}

// isOverwritten reports whether nothing reads the value that a statement gives err.
func (e *Editor) isOverwritten(err types.Object, statement path, left []*ast.Ident) bool {
	if slices.ContainsFunc(statement, func(n ast.Node) bool { return isLoop(n) && n.Pos() > err.Pos() }) && len(left) > 0 {
		return false
	}
	next := slices.IndexFunc(left, func(id *ast.Ident) bool { return id.Pos() > statement[0].Pos() })
	if isResult(err) && hasBareReturn(statement, left, next) {
		return false
	}
	if next < 0 {
		return true
	}
	p := e.pathAt(left[next].Pos())
	assign, ok := p[1].(*ast.AssignStmt)
	if !ok || !isTarget(p) || next+1 < len(left) && left[next+1].Pos() < assign.End() {
		return false
	}
	if check, isIf := p[2].(*ast.IfStmt); isIf && check.Init == assign {
		return p[3] == statement[1]
	}
	return p[2] == statement[1]
}

func isLoop(n ast.Node) bool {
	_, isFor := n.(*ast.ForStmt)
	_, isRange := n.(*ast.RangeStmt)
	return isFor || isRange
}

func isResult(obj types.Object) bool {
	v, ok := obj.(*types.Var)
	return ok && v.Kind() == types.ResultVar
}

// hasBareReturn reports whether the results may be returned as they are after a statement, and before left[next].
func hasBareReturn(statement path, left []*ast.Ident, next int) bool {
	for n := range ast.Preorder(statement[len(statement)-2]) {
		if ret, ok := n.(*ast.ReturnStmt); ok && ret.Results == nil && ret.Pos() > statement[0].End() && (next < 0 || ret.Pos() < left[next].Pos()) {
			return true
		}
	}
	return false
}
