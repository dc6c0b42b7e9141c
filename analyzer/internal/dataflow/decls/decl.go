package decls

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/analysis"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/model"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/source/gotype"
)

// A declaration is a function declaration or the initialiser of package variables:
// the smallest thing that can be built or left out.
type decl struct {
	syntax      ast.Node
	file        *ast.File
	inTest      bool
	fn          *types.Func
	initializer *types.Initializer

	aliases  []types.Object // what it defines, and interface methods that may stand for that
	mentions []types.Object // functions, variables and fields of this package
	imports  []types.Object // functions and variables of others
	seeds    model.Seed     // of the objects that it mentions
	clues    clue           // of its constants
	level    level
	body     *body
}

// A body is what only a walk over a declaration's syntax shows.
type body struct {
	writes   []types.Object // fields and package variables
	tooLarge bool
}

// Bounds on a function. go/ssa is quadratic in the branches of one, and worse in the depth of its loops.
const (
	MaxBranches  = 2000
	MaxNodes     = 100_000
	MaxLoopDepth = 50
)

// defines returns the objects that lead to the declaration.
func (d *decl) defines() (objects []types.Object) {
	if d.fn != nil {
		return []types.Object{d.fn}
	}
	for _, v := range d.initializer.Lhs {
		objects = append(objects, v)
	}
	return objects
}

func (d *decl) isMethod() bool { return d.fn != nil && d.fn.Signature().Recv() != nil }

func (d *decl) generates() bool { return d.seeds&model.Generates != 0 }

// writes reports whether the declaration stores to a field or variable.
func (d *decl) writes(info *types.Info, v types.Object) bool {
	return slices.Contains(d.inspect(info).writes, v)
}

// listDecls returns the declarations of the package in source order.
func listDecls(pass *analysis.Pass) (decls []*decl) {
	for _, file := range pass.Files {
		for _, syntax := range file.Decls {
			if fn, ok := syntax.(*ast.FuncDecl); ok && fn.Body != nil && fn.Name.Name != "_" {
				decls = append(decls, &decl{syntax: fn, file: file, fn: pass.TypesInfo.Defs[fn.Name].(*types.Func)})
			}
		}
	}
	for _, initializer := range pass.TypesInfo.InitOrder {
		decls = append(decls, &decl{syntax: initializer.Rhs, initializer: initializer})
	}
	for _, d := range decls {
		d.inTest = term.InTest(pass.Fset, d.syntax.Pos())
	}
	slices.SortFunc(decls, func(a, b *decl) int { return cmp.Compare(a.syntax.Pos(), b.syntax.Pos()) })
	return decls
}

// A declIndex finds the declaration around a position.
type declIndex struct {
	decls        []*decl
	starts, ends []token.Pos
}

func indexDecls(decls []*decl) declIndex {
	index := declIndex{decls: decls}
	for _, d := range decls {
		index.starts, index.ends = append(index.starts, d.syntax.Pos()), append(index.ends, d.syntax.End())
	}
	return index
}

func (x declIndex) at(pos token.Pos) *decl {
	i, _ := slices.BinarySearch(x.starts, pos+1)
	if i == 0 || pos >= x.ends[i-1] {
		return nil
	}
	return x.decls[i-1]
}

// inspect returns what a walk over the declaration shows.
func (d *decl) inspect(info *types.Info) *body {
	if d.body != nil {
		return d.body
	}
	d.body = &body{}
	if d.initializer != nil {
		d.body.writes = d.defines()
	}
	nodes, branches, loopDepth := 0, 0, 0
	var loopEnds []token.Pos // of the loops around the latest one
	for n := range ast.Preorder(d.syntax) {
		nodes++
		switch n := n.(type) {
		case *ast.CommentGroup, *ast.Comment:
			nodes--
		case *ast.ForStmt, *ast.RangeStmt:
			loopEnds = append(slices.DeleteFunc(loopEnds, func(end token.Pos) bool { return end <= n.Pos() }), n.End())
			branches, loopDepth = branches+1, max(loopDepth, len(loopEnds))
		case *ast.IfStmt, *ast.CommClause:
			branches++
		case *ast.CaseClause:
			branches += len(n.List)
		case *ast.BinaryExpr:
			if n.Op == token.LAND || n.Op == token.LOR {
				branches++
			}
		case *ast.AssignStmt:
			for _, lhs := range n.Lhs {
				d.body.addWrite(info, lhs)
			}
		case *ast.SendStmt:
			d.body.addWrite(info, n.Chan)
		case *ast.UnaryExpr:
			if n.Op == token.AND {
				d.body.addWrite(info, n.X)
			}
		case *ast.CompositeLit:
			d.body.addLiteral(info, n)
		}
	}
	d.body.tooLarge = nodes > MaxNodes || branches > MaxBranches || loopDepth > MaxLoopDepth
	return d.body
}

func (b *body) addWrite(info *types.Info, target ast.Expr) {
	switch target := ast.Unparen(target).(type) {
	case *ast.IndexExpr:
		b.addWrite(info, target.X)
	case *ast.SelectorExpr:
		b.addWrite(info, target.Sel)
	case *ast.Ident:
		if v, ok := info.Uses[target].(*types.Var); ok && (v.IsField() || gotype.IsPackageLevel(v)) {
			b.writes = append(b.writes, v.Origin())
		}
	}
}

func (b *body) addLiteral(info *types.Info, literal *ast.CompositeLit) {
	fields, ok := gotype.Deref(info.TypeOf(literal)).Underlying().(*types.Struct)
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
