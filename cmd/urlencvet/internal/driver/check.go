package driver

import (
	"errors"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"go/types"
	"slices"

	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/outline"
	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/toolchain"
)

// A checked is a package with its bodies, parsed and type-checked.
type checked struct {
	files   []*ast.File
	sources sources
	pkg     *types.Package
	info    *types.Info
	sizes   types.Sizes

	errors     []error
	isThinned  bool
	lacksTypes bool
	hard       []token.Pos // of the hard errors
}

// check reads a dependency without its tables of numbers, unless that is what gives it an error.
func (n *node) check() *checked {
	if !isOwn(n.Package) {
		c := n.checkWith(outline.Thin)
		if len(c.errors) == 0 || !c.isThinned {
			return c
		}
		n.g.forget(c)
	}
	return n.checkWith(func(*ast.File) bool { return false })
}

func (n *node) checkWith(thin func(*ast.File) bool) *checked {
	c := &checked{sources: sources{}}
	c.parse(n, n.GoFiles)
	for _, file := range c.files {
		c.isThinned = thin(file) || c.isThinned
	}
	if usesCgo(c.files) && isOwn(n.Package) && len(c.errors) == 0 {
		c = n.throughCgo()
	}
	if len(c.errors) > 0 {
		return c
	}
	needed := n.mentionedImports(c.files)
	config := n.typesConfig(needed)
	config.Error = func(err error) {
		if isHard(err) {
			c.hard, c.lacksTypes = append(c.hard, err.(types.Error).Pos), true
		}
		c.errors = append(c.errors, err)
	}
	c.info, c.sizes = newInfo(c.size()), config.Sizes
	c.pkg, _ = config.Check(n.PkgPath, n.g.fset, c.files, c.info)
	if hasCgo := usesCgo(c.files); hasCgo || anyLacksCTypes(needed) {
		c.lacksTypes = true
		c.errors = slices.DeleteFunc(c.errors, func(err error) bool { return hasCgo || isAboutInvalidType(err) })
	}
	return c
}

// isHard reports whether an error leaves types missing. An unused variable does not.
func isHard(err error) bool {
	typeErr, ok := errors.AsType[types.Error](err)
	return ok && !typeErr.Soft
}

// parse goes one file after another, so that positions are in the order of the files.
func (c *checked) parse(n *node, names []string) {
	for _, name := range names {
		source, err := n.readFile(name)
		if err != nil {
			c.errors = append(c.errors, err)
			continue
		}
		file, err := parser.ParseFile(n.g.fset, name, source, parser.ParseComments|parser.SkipObjectResolution)
		if list, ok := errors.AsType[scanner.ErrorList](err); ok {
			c.errors = append(c.errors, list[0]) // the others follow from it
		}
		file.GoVersion = toolchain.Readable(file.GoVersion)
		c.files, c.sources[name] = append(c.files, file), source
	}
}

// size returns how many bytes the functions have.
func (c *checked) size() (bytes int) {
	for _, file := range c.files {
		for _, decl := range file.Decls {
			if _, isFunc := decl.(*ast.FuncDecl); isFunc {
				bytes += int(decl.End() - decl.Pos())
			}
		}
	}
	return bytes
}

// newInfo sizes the largest tables for so many bytes of functions, since growing them is a good part of type-checking.
func newInfo(bytes int) *types.Info {
	return &types.Info{
		Types:        make(map[ast.Expr]types.TypeAndValue, bytes/8),
		Uses:         make(map[*ast.Ident]types.Object, bytes/14),
		Defs:         make(map[*ast.Ident]types.Object, bytes/60),
		Selections:   make(map[*ast.SelectorExpr]*types.Selection, bytes/80),
		Scopes:       make(map[ast.Node]*types.Scope, bytes/80),
		Instances:    map[*ast.Ident]types.Instance{},
		Implicits:    map[ast.Node]types.Object{},
		FileVersions: map[*ast.File]string{},
	}
}
