// Package escaper finds the function that the option -escaper names.
package escaper

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/mod/module"
	"golang.org/x/tools/go/packages"
)

// A Func is a func(string) string that fixes write for a path segment.
type Func struct {
	Path, Name string
	Package    string   // the name of its package
	Deps       []string // the packages that this imports, however indirectly
}

// PathEscape is the one of net/url.
var PathEscape = Func{Path: "net/url", Name: "PathEscape", Package: "url"}

// Parse returns the path and name in a symbol such as example.com/api.Segment.
func Parse(symbol string) (Func, error) {
	dot := max(strings.LastIndexByte(symbol, '.'), 0)
	f := Func{Path: symbol[:dot], Name: strings.TrimPrefix(symbol[dot:], ".")}
	switch {
	case module.CheckImportPath(f.Path) != nil, !token.IsIdentifier(f.Name):
		return f, fmt.Errorf("escaper %q: write an import path and a function, such as net/url.PathEscape", symbol)
	case f.Path == PathEscape.Path && f.Name != PathEscape.Name:
		return f, fmt.Errorf("escaper %s: of net/url, only PathEscape is for a path segment", symbol)
	}
	return f, nil
}

// Find returns the function as the go command sees it in the folder, and with the flags, of a configuration.
func Find(symbol string, config packages.Config) (Func, error) {
	f, err := Parse(symbol)
	if err != nil || f.Path == PathEscape.Path {
		return PathEscape, err
	}
	config.Mode = packages.NeedName | packages.NeedFiles | packages.NeedImports | packages.NeedDeps
	pkgs, err := packages.Load(&config, f.Path)
	if err != nil {
		return f, fmt.Errorf("escaper %s: %w", symbol, err)
	}
	if len(pkgs) != 1 || len(pkgs[0].GoFiles) == 0 {
		return f, fmt.Errorf("escaper %s: there is no package %s; a symbol begins with the whole import path", symbol, f.Path)
	}
	if err := checkDeclaration(pkgs[0].GoFiles, f.Name); err != nil {
		return f, fmt.Errorf("escaper %s: %w", symbol, err)
	}
	f.Package = pkgs[0].Name
	for pkg := range packages.Postorder(pkgs) {
		f.Deps = append(f.Deps, pkg.PkgPath)
	}
	return f, nil
}

// checkDeclaration returns an error unless one of the files declares a func(string) string of that name.
func checkDeclaration(files []string, name string) error {
	isOneString := func(list *ast.FieldList) bool {
		return list.NumFields() == 1 && types.ExprString(list.List[0].Type) == "string"
	}
	for _, filename := range files {
		file, err := parser.ParseFile(token.NewFileSet(), filename, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for _, decl := range file.Decls {
			fn, ok := decl.(*ast.FuncDecl)
			if !ok || fn.Recv != nil || fn.Name.Name != name {
				continue
			}
			if fn.Type.TypeParams != nil || !isOneString(fn.Type.Params) || !isOneString(fn.Type.Results) {
				return errors.New("it is not a func(string) string")
			}
			return nil
		}
	}
	return errors.New("its package has no such function")
}

// IsImportableBy reports whether another package, with that path, can call the function.
func (f Func) IsImportableBy(importer string) bool {
	if f.Package == "main" || !token.IsExported(f.Name) || slices.Contains(f.Deps, importer) {
		return false
	}
	// Have: example.com/api/internal/esc, which is for example.com/api and what lies below it
	at := strings.LastIndex("/"+f.Path+"/", "/internal/")
	return at < 0 || at > 0 && strings.HasPrefix(strings.TrimSuffix(importer, "_test")+"/", f.Path[:at])
}
