package flow

import (
	"go/ast"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"
)

// build returns the go/ssa form of the units, and of nothing else: the other
// functions lose their bodies in shallow copies of the files.
func (p *program) build(units []*unit) (functions []*ssa.Function) {
	info := *p.pass.TypesInfo
	info.FileVersions = map[*ast.File]string{}
	kept := map[ast.Node]bool{}
	prog := ssa.NewProgram(p.pass.Fset, ssa.BareInits)
	for _, u := range units {
		kept[u.syntax] = true
		for _, pkg := range u.imports {
			if prog.Package(pkg) == nil {
				prog.CreatePackage(pkg, nil, nil, false)
			}
		}
	}
	info.InitOrder = slices.DeleteFunc(slices.Clone(info.InitOrder), func(i *types.Initializer) bool { return !kept[i.Rhs] })
	files := make([]*ast.File, len(p.pass.Files))
	for i, file := range p.pass.Files {
		files[i] = withOnly(file, kept)
		info.FileVersions[files[i]] = p.pass.TypesInfo.FileVersions[file]
	}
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

func withOnly(file *ast.File, kept map[ast.Node]bool) *ast.File {
	copied := *file
	copied.Decls = slices.Clone(file.Decls)
	for i, decl := range file.Decls {
		if fn, ok := decl.(*ast.FuncDecl); ok && !kept[fn] {
			bodiless := *fn
			bodiless.Body = nil
			copied.Decls[i] = &bodiless
		}
	}
	return &copied
}
