package driver

import (
	"cmp"
	"errors"
	"go/ast"
	"go/parser"
	"go/types"
	"path"
	"strconv"

	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/outline"
	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/toolchain"
)

// declare returns the package as its importers see it. Errors are left to its analysis, if it has one.
func (n *node) declare() *types.Package {
	if n.PkgPath == "unsafe" {
		return types.Unsafe
	}
	var files []*ast.File
	for _, name := range n.GoFiles {
		source, _ := n.readFile(name)
		file, _ := parser.ParseFile(n.g.fset, name, outline.Of(source), parser.SkipObjectResolution)
		outline.Thin(file)
		files = append(files, file)
	}
	needed := n.mentionedImports(files)
	config := n.typesConfig(needed)
	config.IgnoreFuncBodies, config.GoVersion, config.Error = true, "", func(error) {}
	pkg, _ := config.Check(n.PkgPath, n.g.fset, files, nil)
	n.g.owners.Store(pkg, n)
	n.lacksCTypes = !n.isStandard && (usesCgo(files) || anyLacksCTypes(needed))
	return pkg
}

// meanwhile starts work that will be needed soon, if a helper is idle.
func (g *graph) meanwhile(work func()) {
	g.helpers.TryGo(func() error {
		work()
		return nil
	})
}

// mentionedImports returns the imports that the files' code names. Those that only bodies used need not be loaded.
func (n *node) mentionedImports(files []*ast.File) map[*node]bool {
	needed := map[*node]bool{}
	for _, file := range files {
		qualifiers := outline.Qualifiers(file)
		for _, spec := range file.Imports {
			path, _ := strconv.Unquote(spec.Path.Value)
			if imported := n.imported(path); imported != nil && qualifiers[localName(spec, imported)] {
				needed[imported] = true
			}
		}
	}
	return needed
}

func localName(spec *ast.ImportSpec, imported *node) string {
	if spec.Name != nil {
		return spec.Name.Name
	}
	return imported.Name
}

type importerFunc func(path string) (*types.Package, error)

func (f importerFunc) Import(path string) (*types.Package, error) { return f(path) }

// typesConfig returns a configuration under which the imports that are not needed are empty.
// Idle helpers start on the needed ones.
func (n *node) typesConfig(needed map[*node]bool) *types.Config {
	for imported := range needed {
		n.g.meanwhile(func() { imported.declared() })
	}
	importer := func(importPath string) (*types.Package, error) {
		imported := n.imported(importPath)
		switch {
		case imported == nil:
			return nil, errors.New("the go command does not list it")
		case needed[imported]:
			return imported.declared(), nil
		}
		empty := types.NewPackage(imported.PkgPath, cmp.Or(imported.Name, path.Base(importPath)))
		empty.MarkComplete()
		return empty, nil
	}
	return &types.Config{
		Importer: importerFunc(importer), Sizes: types.SizesFor("gc", n.g.command.settings["GOARCH"]),
		GoVersion: toolchain.Readable(n.goVersion()), FakeImportC: true,
	}
}

// goVersion returns the language version of the package, or nothing for the newest.
func (n *node) goVersion() string {
	if n.Module == nil {
		return ""
	}
	return "go" + cmp.Or(n.Module.GoVersion, "1.16") // as the go command takes a go.mod that names none
}
