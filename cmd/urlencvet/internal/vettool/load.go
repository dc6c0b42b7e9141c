package vettool

import (
	"bytes"
	"errors"
	"fmt"
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"go/types"
	"os"

	"golang.org/x/tools/go/gcexportdata"
)

// A loadedPackage is a unit parsed and type-checked.
type loadedPackage struct {
	fset    *token.FileSet
	files   []*ast.File
	sources map[string][]byte // by file name
	types   *types.Package
	info    *types.Info
	sizes   types.Sizes
	known   map[string]*types.Package // all that the imports' types mention, by path
}

func (u *unit) load(imported map[string]*vetx) (*loadedPackage, error) {
	pkg := &loadedPackage{
		fset:    token.NewFileSet(),
		sources: make(map[string][]byte),
		sizes:   types.SizesFor("gc", build.Default.GOARCH),
		known:   make(map[string]*types.Package),
		info: &types.Info{
			Types:        make(map[ast.Expr]types.TypeAndValue),
			Instances:    make(map[*ast.Ident]types.Instance),
			Defs:         make(map[*ast.Ident]types.Object),
			Uses:         make(map[*ast.Ident]types.Object),
			Implicits:    make(map[ast.Node]types.Object),
			Selections:   make(map[*ast.SelectorExpr]*types.Selection),
			Scopes:       make(map[ast.Node]*types.Scope),
			FileVersions: make(map[*ast.File]string),
		},
	}
	for _, name := range u.GoFiles {
		if err := pkg.parse(name); err != nil {
			return nil, err
		}
	}
	config := types.Config{Importer: importer{u, pkg, imported}, Sizes: pkg.sizes, GoVersion: u.GoVersion}
	if u.modelled() {
		// Only the declarations matter, and they may come from a Go newer than this program.
		config.IgnoreFuncBodies, config.GoVersion = true, ""
	}
	var err error
	pkg.types, err = config.Check(u.ImportPath, pkg.fset, pkg.files, pkg.info)
	return pkg, err
}

func (p *loadedPackage) parse(name string) error {
	source, err := os.ReadFile(name)
	if err != nil {
		return err
	}
	file, err := parser.ParseFile(p.fset, name, source, parser.ParseComments|parser.SkipObjectResolution)
	if err != nil {
		return err
	}
	p.files = append(p.files, file)
	p.sources[name] = source
	return nil
}

// An importer finds the types of a unit's imports.
type importer struct {
	unit     *unit
	into     *loadedPackage
	imported map[string]*vetx
}

func (im importer) Import(importPath string) (*types.Package, error) {
	if importPath == "unsafe" {
		return types.Unsafe, nil
	}
	path := im.unit.ImportMap[importPath]
	if pkg := im.into.known[path]; pkg != nil && pkg.Complete() {
		return pkg, nil
	}
	if archive, ok := im.unit.PackageFile[path]; ok {
		return im.readArchive(archive, path)
	}
	if v, ok := im.imported[path]; ok {
		return gcexportdata.Read(bytes.NewReader(v.Types), im.into.fset, im.into.known, path)
	}
	return nil, errors.New("it could not be checked")
}

func (im importer) readArchive(name, path string) (*types.Package, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	//lint:ignore SA1019 Go 1.26 and 1.27 hand out archives; for other versions see hasExportData.
	data, err := gcexportdata.NewReader(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return gcexportdata.Read(data, im.into.fset, im.into.known, path)
}
