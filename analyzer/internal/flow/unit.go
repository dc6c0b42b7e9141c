package flow

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/urlencvet/urlencvet/analyzer/internal/text"
)

// A unit is a function declaration or the initialiser of package variables:
// the smallest thing that can be built or left out.
type unit struct {
	syntax      ast.Node
	file        *ast.File
	inTest      bool
	fn          *types.Func
	initializer *types.Initializer

	aliases  []types.Object // what it defines, and interface methods that may stand for that
	mentions []types.Object // functions, variables and fields of this package
	imports  []types.Object // functions and variables of others
	clues    clue
	level    level
	body     *bodyFacts
}

// bodyFacts are what only a walk over a unit's syntax shows.
type bodyFacts struct {
	writes   []types.Object // fields and package variables
	tooLarge bool
}

// Bounds on a function. go/ssa is quadratic in the branches of one.
const (
	MaxBranches = 2000
	MaxNodes    = 100_000
)

// defines returns the objects that lead to the unit.
func (u *unit) defines() (objects []types.Object) {
	if u.fn != nil {
		return []types.Object{u.fn}
	}
	for _, v := range u.initializer.Lhs {
		objects = append(objects, v)
	}
	return objects
}

// listUnits returns the units of the package in source order.
func (p *program) listUnits() (units []*unit) {
	for _, file := range p.pass.Files {
		for _, decl := range file.Decls {
			if decl, ok := decl.(*ast.FuncDecl); ok && decl.Body != nil && decl.Name.Name != "_" {
				units = append(units, &unit{syntax: decl, file: file, fn: p.pass.TypesInfo.Defs[decl.Name].(*types.Func)})
			}
		}
	}
	for _, initializer := range p.pass.TypesInfo.InitOrder {
		units = append(units, &unit{syntax: initializer.Rhs, initializer: initializer})
	}
	for _, u := range units {
		u.inTest = text.InTest(p.pass.Fset, u.syntax.Pos())
	}
	slices.SortFunc(units, func(a, b *unit) int { return cmp.Compare(a.syntax.Pos(), b.syntax.Pos()) })
	return units
}

// A unitIndex finds the unit around a position.
type unitIndex struct {
	units        []*unit
	starts, ends []token.Pos
}

func indexUnits(units []*unit) unitIndex {
	index := unitIndex{units: units}
	for _, u := range units {
		index.starts, index.ends = append(index.starts, u.syntax.Pos()), append(index.ends, u.syntax.End())
	}
	return index
}

func (x unitIndex) at(pos token.Pos) *unit {
	i, _ := slices.BinarySearch(x.starts, pos+1)
	if i == 0 || pos >= x.ends[i-1] {
		return nil
	}
	return x.units[i-1]
}

// inspect returns the facts of a unit's body.
func (u *unit) inspect(info *types.Info) *bodyFacts {
	if u.body != nil {
		return u.body
	}
	u.body = &bodyFacts{}
	if u.initializer != nil {
		u.body.writes = u.defines()
	}
	nodes, branches := 0, 0
	for n := range ast.Preorder(u.syntax) {
		nodes++
		switch n := n.(type) {
		case *ast.IfStmt, *ast.ForStmt, *ast.RangeStmt, *ast.CommClause:
			branches++
		case *ast.CaseClause:
			branches += len(n.List)
		case *ast.BinaryExpr:
			if n.Op == token.LAND || n.Op == token.LOR {
				branches++
			}
		case *ast.AssignStmt:
			for _, lhs := range n.Lhs {
				u.body.addWrite(info, lhs)
			}
		case *ast.UnaryExpr:
			if n.Op == token.AND {
				u.body.addWrite(info, n.X)
			}
		case *ast.CompositeLit:
			u.body.addLiteral(info, n)
		}
	}
	u.body.tooLarge = nodes > MaxNodes || branches > MaxBranches
	return u.body
}

func (b *bodyFacts) addWrite(info *types.Info, target ast.Expr) {
	switch target := ast.Unparen(target).(type) {
	case *ast.IndexExpr:
		b.addWrite(info, target.X)
	case *ast.SelectorExpr:
		b.addWrite(info, target.Sel)
	case *ast.Ident:
		if v, ok := info.Uses[target].(*types.Var); ok && (v.IsField() || isPackageLevel(v)) {
			b.writes = append(b.writes, v.Origin())
		}
	}
}

func (b *bodyFacts) addLiteral(info *types.Info, literal *ast.CompositeLit) {
	fields, ok := deref(info.TypeOf(literal)).Underlying().(*types.Struct)
	if !ok {
		return
	}
	for i, element := range literal.Elts {
		if pair, keyed := element.(*ast.KeyValueExpr); keyed {
			b.addWrite(info, pair.Key)
		} else {
			b.writes = append(b.writes, fields.Field(i).Origin())
		}
	}
}
