package outline

import (
	"bytes"
	"errors"
	"go/ast"
	"go/parser"
	"go/printer"
	"go/scanner"
	"go/token"
	"path"
	"slices"
	"strconv"
	"strings"
)

// Qualifiers returns the names by which a file may refer to its imports: each that comes before a dot, and the dot itself.
func Qualifiers(file *ast.File) map[string]bool {
	qualifiers := map[string]bool{".": true}
	for syntax := range ast.Preorder(file) {
		if selector, ok := syntax.(*ast.SelectorExpr); ok {
			if id, ok := selector.X.(*ast.Ident); ok {
				qualifiers[id.Name] = true
			}
		}
	}
	return qualifiers
}

// Stub returns the outline of a file of the standard library in a form that has no type errors: its functions
// never return, and it imports only what it uses. A declaration in the syntax of a newer Go is left out.
func Stub(source []byte) ([]byte, error) {
	fset := token.NewFileSet()
	file, err := parser.ParseFile(fset, "", Of(source), parser.SkipObjectResolution|parser.AllErrors)
	if slices.ContainsFunc(file.Imports, func(spec *ast.ImportSpec) bool { return spec.Name.String() == "." }) {
		return source, nil // only types could tell whether that import is used
	}
	unparsed, _ := errors.AsType[scanner.ErrorList](err)
	file.Decls = slices.DeleteFunc(file.Decls, func(decl ast.Decl) bool {
		from, to := fset.Position(decl.Pos()).Offset, fset.Position(decl.End()).Offset
		return slices.ContainsFunc(unparsed, func(e *scanner.Error) bool { return from <= e.Pos.Offset && e.Pos.Offset < to })
	})
	for syntax := range ast.Preorder(file) {
		if body, ok := syntax.(*ast.BlockStmt); ok && body.Lbrace.IsValid() {
			body.List = []ast.Stmt{&ast.ForStmt{Body: &ast.BlockStmt{}}}
		}
	}
	blankUnusedImports(file)
	var stub bytes.Buffer
	err = (&printer.Config{Mode: printer.RawFormat}).Fprint(&stub, fset, file)
	return stub.Bytes(), err
}

func blankUnusedImports(file *ast.File) {
	qualifiers := Qualifiers(file)
	for _, spec := range file.Imports {
		importPath, _ := strconv.Unquote(spec.Path.Value)
		name := path.Base(strings.TrimSuffix(importPath, "/v2"))
		if spec.Name != nil {
			name = spec.Name.Name
		}
		if !qualifiers[name] {
			spec.Name = ast.NewIdent("_")
		}
	}
}
