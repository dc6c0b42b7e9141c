package outline

import (
	"go/ast"
	"go/token"
	"slices"
)

// Prune drops from the outlines of a package the declarations that no exported one leads to. It goes by names, so a few stay in vain.
func Prune(files []*ast.File) {
	byName := map[string][]ast.Node{}
	for _, file := range files {
		for _, decl := range file.Decls {
			index(decl, byName)
		}
	}
	isKept := map[ast.Node]bool{}
	var keep func(name string)
	keep = func(name string) {
		declarations := byName[name]
		delete(byName, name)
		for _, syntax := range declarations {
			if isKept[syntax] {
				continue
			}
			isKept[syntax] = true
			ast.Inspect(syntax, func(n ast.Node) bool {
				if id, ok := n.(*ast.Ident); ok && !id.IsExported() {
					keep(id.Name)
				}
				return true
			})
		}
	}
	for name := range byName {
		if token.IsExported(name) {
			keep(name)
		}
	}
	for _, file := range files {
		file.Decls = slices.DeleteFunc(file.Decls, func(decl ast.Decl) bool {
			group, isGroup := decl.(*ast.GenDecl)
			if !isGroup || group.Tok == token.CONST {
				return !isKept[decl]
			}
			if group.Tok != token.IMPORT {
				group.Specs = slices.DeleteFunc(group.Specs, func(spec ast.Spec) bool { return !isKept[spec] })
			}
			return len(group.Specs) == 0
		})
	}
}

// always is a name that counts as exported.
var always = ast.NewIdent("Always")

// index lists a declaration, or each of its parts, under the names that need it.
func index(decl ast.Decl, byName map[string][]ast.Node) {
	add := func(syntax ast.Node, names ...*ast.Ident) {
		for _, name := range names {
			if name.Name != "_" {
				byName[name.Name] = append(byName[name.Name], syntax)
			}
		}
	}
	switch decl := decl.(type) {
	case *ast.FuncDecl:
		add(decl, ownerOf(decl))
	case *ast.GenDecl:
		for _, spec := range decl.Specs {
			switch spec := spec.(type) {
			case *ast.TypeSpec:
				if add(spec, spec.Name); spec.Assign.IsValid() { // a method can be declared on an alias of its type
					add(spec, always)
				}
			case *ast.ValueSpec:
				if decl.Tok == token.CONST { // its place in the group may give it its value
					add(decl, spec.Names...)
				} else {
					add(spec, spec.Names...)
				}
			}
		}
	}
}

// ownerOf returns the name of a function, or of the type of a method.
func ownerOf(fn *ast.FuncDecl) *ast.Ident {
	if fn.Recv.NumFields() > 0 {
		for n := range ast.Preorder(fn.Recv.List[0].Type) {
			if id, ok := n.(*ast.Ident); ok {
				return id
			}
		}
	}
	return fn.Name
}
