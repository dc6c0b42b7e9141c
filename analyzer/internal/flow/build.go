package flow

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"
)

// build returns the go/ssa form of the units, and of nothing else.
//
// go/ssa makes a member for each declaration that it is shown, which for a
// whole package costs more than the few bodies do. So it is shown files that
// hold the units, and bare declarations of what those mention.
func (p *program) build(units []*unit) (functions []*ssa.Function) {
	info := *p.pass.TypesInfo
	info.FileVersions, info.InitOrder = map[*ast.File]string{}, nil
	kept, mentioned := map[ast.Node]bool{}, map[types.Object]bool{}
	for _, u := range units {
		kept[u.syntax] = true
		for _, obj := range slices.Concat(u.mentions, u.imports) {
			mentioned[obj] = true
		}
	}
	for _, initializer := range p.pass.TypesInfo.InitOrder {
		if kept[initializer.Rhs] {
			info.InitOrder = append(info.InitOrder, initializer)
		}
	}
	files := make([]*ast.File, len(p.pass.Files))
	for i, file := range p.pass.Files {
		files[i] = p.withOnly(file, kept, mentioned)
		info.FileVersions[files[i]] = p.pass.TypesInfo.FileVersions[file]
	}

	prog := ssa.NewProgram(p.pass.Fset, ssa.BareInits)
	p.createImports(prog, mentioned)
	p.ssa = prog.CreatePackage(p.pass.Pkg, files, &info, false)
	p.ssa.Build()

	functions = append(functions, p.ssa.Func("init"))
	for _, u := range units {
		if u.fn != nil {
			functions = append(functions, prog.FuncValue(u.fn))
		}
	}
	return functions
}

// withOnly returns a shallow copy of a file with its variables, the kept functions, and the mentioned ones without a body.
func (p *program) withOnly(file *ast.File, kept map[ast.Node]bool, mentioned map[types.Object]bool) *ast.File {
	copied := *file
	copied.Decls = nil
	for _, decl := range file.Decls {
		switch decl := decl.(type) {
		case *ast.GenDecl:
			if decl.Tok == token.VAR {
				copied.Decls = append(copied.Decls, decl)
			}
		case *ast.FuncDecl:
			if kept[decl] {
				copied.Decls = append(copied.Decls, decl)
			} else if mentioned[p.pass.TypesInfo.Defs[decl.Name]] {
				bodiless := *decl
				bodiless.Body = nil
				copied.Decls = append(copied.Decls, &bodiless)
			}
		}
	}
	return &copied
}

// createImports declares the functions and variables of other packages that are mentioned.
func (p *program) createImports(prog *ssa.Program, mentioned map[types.Object]bool) {
	info := &types.Info{Defs: map[*ast.Ident]types.Object{}}
	files := map[*types.Package]*ast.File{}
	for obj := range mentioned {
		if obj.Pkg() == p.pass.Pkg {
			continue
		}
		name := ast.NewIdent(obj.Name())
		var decl ast.Decl = &ast.FuncDecl{Name: name}
		if _, isVar := obj.(*types.Var); isVar {
			decl = &ast.GenDecl{Tok: token.VAR, Specs: []ast.Spec{&ast.ValueSpec{Names: []*ast.Ident{name}}}}
		}
		if files[obj.Pkg()] == nil {
			files[obj.Pkg()] = &ast.File{}
		}
		info.Defs[name], files[obj.Pkg()].Decls = obj, append(files[obj.Pkg()].Decls, decl)
	}
	for pkg, file := range files {
		prog.CreatePackage(pkg, []*ast.File{file}, info, false)
	}
}
