package driver

import (
	"errors"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/types"
	"slices"

	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/outline"
	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/toolchain"
)

// A checked is a package with its bodies, parsed and type-checked.
type checked struct {
	files []*ast.File
	pkg   *types.Package
	info  *types.Info
	sizes types.Sizes

	errors  []error
	loss    error      // why C's types are missing
	untyped []ast.Node // the functions and initialisers in which types are
}

// check takes the quick view, unless that may be what gives the package an error, or costs the user a function.
func (n *node) check() *checked {
	c := n.checkIn(outlined)
	missesC := isOwn(n.Package) && c.loss != nil && len(c.errors)+len(c.untyped) > 0
	if !missesC && !slices.ContainsFunc(c.errors, isHard) {
		return c
	}
	n.g.forget(c)
	return n.checkIn(whole)
}

func (n *node) checkIn(v view) *checked {
	c := parse(n, n.GoFiles)
	if usesCgo(c.files) && isOwn(n.Package) && len(c.errors) == 0 {
		n.g.forget(c)
		names, err := n.compiled()
		if err != nil {
			return &checked{errors: []error{err}, loss: err}
		}
		c = parse(n, names)
	}
	if len(c.errors) > 0 {
		return c
	}
	if v == outlined && !isOwn(n.Package) {
		for _, file := range c.files {
			outline.Thin(file)
		}
	}
	needed := n.mentionedImports(c.files)
	config := n.typesConfig(needed, v)
	config.Error = func(err error) { c.errors = append(c.errors, err) }
	c.info, c.sizes = newInfo(c.size()), config.Sizes
	c.pkg, _ = config.Check(n.PkgPath, n.g.fset, c.files, c.info)

	if c.loss = n.lossAmong(needed, v); usesCgo(c.files) {
		c.loss = errCgoNotRun
	}
	if c.loss != nil || slices.ContainsFunc(c.errors, isHard) {
		c.untyped = c.findUntyped()
	}
	// Any error can follow from a missing type. Those in the user's code are left for the whole view to settle.
	if c.loss != nil && (v == whole || !isOwn(n.Package)) {
		c.errors = nil
	}
	return c
}

// isHard reports whether an error leaves types missing. An unused variable does not.
func isHard(err error) bool {
	typeErr, ok := errors.AsType[types.Error](err)
	return ok && !typeErr.Soft
}

// parse goes one file after another, so that positions are in the order of the files.
func parse(n *node, names []string) *checked {
	c := new(checked)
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
		c.files = append(c.files, file)
	}
	return c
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
