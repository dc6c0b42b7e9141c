package decls

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"
)

// Build returns the go/ssa form of the selected declarations, and of nothing else.
//
// go/ssa makes a member for each declaration that it is shown, which for a
// whole package costs more than the few bodies do. So it is shown files that
// hold the declarations, and bare declarations of what those mention.
func (s *Selection) Build() (pkg *ssa.Package, functions []*ssa.Function) {
	info := *s.pass.TypesInfo
	info.FileVersions, info.InitOrder = map[*ast.File]string{}, nil
	kept, mentioned := map[ast.Node]bool{}, map[types.Object]bool{}
	for _, d := range s.built {
		kept[d.syntax] = true
		for _, obj := range slices.Concat(d.mentions, d.imports) {
			mentioned[obj] = true
		}
	}
	for _, initializer := range s.pass.TypesInfo.InitOrder {
		if kept[initializer.Rhs] {
			info.InitOrder = append(info.InitOrder, initializer)
		}
	}
	files := make([]*ast.File, len(s.pass.Files))
	for i, file := range s.pass.Files {
		files[i] = s.withOnly(file, kept, mentioned)
		info.FileVersions[files[i]] = s.pass.TypesInfo.FileVersions[file]
	}

	prog := ssa.NewProgram(s.pass.Fset, ssa.BareInits)
	prog.SetNoReturn(neverReturns)
	s.createImports(prog, mentioned)
	pkg = prog.CreatePackage(s.pass.Pkg, files, &info, false)
	pkg.Build()

	functions = append(functions, pkg.Func("init"))
	for _, d := range s.built {
		if d.fn != nil {
			functions = append(functions, prog.FuncValue(d.fn))
		}
	}
	return pkg, functions
}

// neverReturns makes a call of log.Fatal end its branch, as a panic does.
func neverReturns(fn *types.Func) bool {
	if fn.Pkg() == nil {
		return false
	}
	isFatal := strings.HasPrefix(fn.Name(), "Fatal") || strings.HasPrefix(fn.Name(), "Panic")
	return fn.Pkg().Path() == "log" && isFatal || fn.Pkg().Path() == "os" && fn.Name() == "Exit"
}

// withOnly returns a shallow copy of a file with its variables, the kept functions, and the mentioned ones without a body.
func (s *Selection) withOnly(file *ast.File, kept map[ast.Node]bool, mentioned map[types.Object]bool) *ast.File {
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
			} else if mentioned[s.pass.TypesInfo.Defs[decl.Name]] {
				bodiless := *decl
				bodiless.Body = nil
				copied.Decls = append(copied.Decls, &bodiless)
			}
		}
	}
	return &copied
}

// createImports declares the functions and variables of other packages that are mentioned.
func (s *Selection) createImports(prog *ssa.Program, mentioned map[types.Object]bool) {
	info := &types.Info{Defs: map[*ast.Ident]types.Object{}}
	files := map[*types.Package]*ast.File{}
	for obj := range mentioned {
		if obj.Pkg() == s.pass.Pkg {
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
