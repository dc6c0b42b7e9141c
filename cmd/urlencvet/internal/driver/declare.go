package driver

import (
	"cmp"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/types"
	"path"
	"path/filepath"
	"strconv"

	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/outline"
	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/toolchain"
)

// A view is a way to read the packages that are imported.
type view int

const (
	outlined view = iota // quickly: without bodies and tables, and without running cgo on a dependency
	whole                // as the compiler does
)

// A declaration is a package as its importers see it.
type declaration struct {
	pkg  *types.Package
	loss error // why it lacks C's types, or an import that it names does

	hasDirectives bool
}

// declare leaves errors to the package's analysis, if it has one.
func (n *node) declare(v view) declaration {
	if n.PkgPath == "unsafe" {
		return declaration{pkg: types.Unsafe}
	}
	var loss error
	files, hasDirectives := n.parseDeclarations(n.GoFiles, v)
	switch {
	case n.isStandard || !usesCgo(files):
	case v == outlined && !isOwn(n.Package):
		loss = errCgoNotRun
	default:
		if names, err := n.compiled(); err != nil {
			loss = fmt.Errorf("cgo failed on %s: %w", n.PkgPath, err)
		} else {
			files, _ = n.parseDeclarations(names, v)
		}
	}
	if v == outlined && !isOwn(n.Package) && !n.hasContractFlag() { // which may name what is not exported
		outline.Prune(files)
	}
	needed := n.mentionedImports(files)
	config := n.typesConfig(needed, v)
	config.IgnoreFuncBodies, config.GoVersion, config.Error = true, "", func(error) {}
	pkg, _ := config.Check(n.PkgPath, n.g.fset, files, nil)
	n.g.owners.Store(pkg, n)
	return declaration{pkg, cmp.Or(loss, n.lossAmong(needed, v)), hasDirectives}
}

func (n *node) parseDeclarations(names []string, v view) (files []*ast.File, hasDirectives bool) {
	for _, name := range names {
		source, _ := n.readFile(name)
		hasDirectives = hasDirectives || hasDirective(source)
		if v == outlined {
			source = outline.Of(source)
		}
		// The analyzer finds a package's folder by its positions, and cgo's output lies elsewhere.
		file, _ := parser.ParseFile(n.g.fset, filepath.Join(n.Dir, filepath.Base(name)), source, parser.SkipObjectResolution)
		if v == outlined {
			outline.Thin(file)
		}
		files = append(files, file)
	}
	return files, hasDirectives
}

// lossAmong returns why the first of the needed imports lacks C's types, if one does.
func (n *node) lossAmong(needed map[*node]bool, v view) error {
	for _, imported := range n.imports() {
		if needed[imported] && imported.declared[v]().loss != nil {
			return imported.declared[v]().loss
		}
	}
	return nil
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
func (n *node) typesConfig(needed map[*node]bool, v view) *types.Config {
	for imported := range needed {
		n.g.meanwhile(func() { imported.declared[v]() })
	}
	importer := func(importPath string) (*types.Package, error) {
		imported := n.imported(importPath)
		switch {
		case imported == nil:
			return nil, errors.New("the go command does not list it")
		case needed[imported]:
			return imported.declared[v]().pkg, nil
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
