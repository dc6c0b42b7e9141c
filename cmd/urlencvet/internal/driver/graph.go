package driver

import (
	"cmp"
	"context"
	"go/token"
	"go/types"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"
	"golang.org/x/tools/go/packages"

	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/target"
	"github.com/urlencvet/urlencvet/internal/escaper"
	"github.com/urlencvet/urlencvet/internal/importpath"
)

// A graph is the packages of one module or workspace, and all that they import.
type graph struct {
	*Checker
	escaper   *escaper.Func // that of the option
	noEscaper error         // why it was not found
	ctx       context.Context
	command   *goCommand
	overlay   overlay
	fset      *token.FileSet
	helpers   errgroup.Group // they work ahead of those that analyse the roots, which often wait for the same import

	nodes    map[string]*node // by ID
	ordered  []*node          // imports first
	roots    []*node          // those that were asked for, likewise
	owners   sync.Map         // the *node of each *types.Package that importers see
	reaching sync.Map         // for each symbol, the packageSet of those that lead to its package
}

// A node is a package, or a variant of one for a test. Each of its functions works once.
type node struct {
	*packages.Package
	g            *graph
	withoutTests *node // of a variant that has the package's own test files

	isStandard bool
	plainPath  string // as contracts spell it

	sources  func() sources
	apiKey   func() key
	tagsKey  func() key
	compiled func() ([]string, error)
	declared [2]func() declaration // by view
	result   func() *entry
}

func (c *Checker) load(ctx context.Context, run target.Run) (g *graph, err error) {
	g = &graph{Checker: c, ctx: ctx, fset: token.NewFileSet(), nodes: map[string]*node{}}
	if g.command, err = c.goCommandFor(ctx, run); err != nil {
		return nil, err
	}
	if g.overlay, err = readOverlay(g.command.flag("overlay"), run.Dir); err != nil {
		return nil, err
	}
	pkgs, err := g.command.list(ctx, packages.Config{Mode: metadata, Tests: c.Tests}, slices.Concat(run.Patterns, cgoImports)...)
	if err != nil {
		return nil, err
	}
	g.findEscaper()
	pkgs = slices.DeleteFunc(pkgs, isTestMain)
	for pkg := range packages.Postorder(pkgs) {
		n := g.newNode(pkg)
		g.nodes[pkg.ID], g.ordered = n, append(g.ordered, n)
	}
	g.pickRoots(slices.DeleteFunc(pkgs, func(pkg *packages.Package) bool { return slices.Contains(cgoImports, cmp.Or(pkg.ForTest, pkg.PkgPath)) }))
	return g, nil
}

func (g *graph) newNode(pkg *packages.Package) *node {
	n := &node{Package: pkg, g: g, plainPath: importpath.Plain(pkg.PkgPath)}
	n.isStandard = n.isUnder(filepath.Join(g.command.settings["GOROOT"], "src")) && !isOwn(pkg)
	n.sources, n.apiKey, n.tagsKey = sync.OnceValue(n.read), sync.OnceValue(n.hashAPI), sync.OnceValue(n.hashTags)
	n.compiled, n.result = sync.OnceValues(n.runCgo), sync.OnceValue(n.cachedOrAnalysed)
	n.declared[outlined] = sync.OnceValue(func() declaration { return n.declare(outlined) })
	n.declared[whole] = sync.OnceValue(func() declaration { return n.declare(whole) })
	if n.isStandard { // its outlines are tested, and its API has no C types
		n.declared[whole] = n.declared[outlined]
	}
	return n
}

// isTestMain reports whether the go command made up the package. Its name does not tell, since a folder can be called x.test.
func isTestMain(pkg *packages.Package) bool {
	return pkg.Imports["testing/internal/testdeps"] != nil && strings.HasSuffix(pkg.ID, ".test")
}

// pickRoots takes of each package the variant with its tests, if that was loaded.
func (g *graph) pickRoots(pkgs []*packages.Package) {
	isRoot := map[*node]bool{}
	for _, pkg := range pkgs {
		isRoot[g.nodes[pkg.ID]] = true
	}
	for _, pkg := range pkgs {
		if n := g.nodes[pkg.ID]; pkg.ForTest == pkg.PkgPath && g.nodes[pkg.PkgPath] != nil {
			n.withoutTests = g.nodes[pkg.PkgPath]
			delete(isRoot, n.withoutTests)
		}
	}
	g.roots = slices.DeleteFunc(slices.Clone(g.ordered), func(n *node) bool { return !isRoot[n] })
}

// imported returns the node for an import path in the package's source, or nil.
func (n *node) imported(path string) *node {
	if pkg := n.Imports[path]; pkg != nil {
		return n.g.nodes[pkg.ID]
	}
	if slices.Contains(cgoImports, path) {
		return n.g.nodes[path]
	}
	return nil
}

// imports returns the imported nodes, sorted by their paths.
func (n *node) imports() (nodes []*node) {
	for _, path := range slices.Sorted(maps.Keys(n.Imports)) {
		nodes = append(nodes, n.imported(path))
	}
	return nodes
}

func (g *graph) owner(pkg *types.Package) *node {
	n, _ := g.owners.Load(pkg)
	owner, _ := n.(*node)
	return owner
}

// isFrozen reports whether the folder's name is enough to tell what its files hold.
func (n *node) isFrozen() bool {
	isOverlaid := func(file string) bool { return n.g.overlay[file] != "" }
	isShipped := n.isStandard || n.isUnder(n.g.command.settings["GOMODCACHE"]) && !isOwn(n.Package)
	return isShipped && !slices.ContainsFunc(n.GoFiles, isOverlaid)
}

func (n *node) isUnder(folder string) bool {
	return strings.HasPrefix(n.Dir, folder+string(filepath.Separator))
}
