package driver

import (
	"go/types"
	"strings"

	"golang.org/x/tools/go/packages"

	"github.com/urlencvet/urlencvet/internal/importpath"
)

// A survey implements [outcome.Survey]. All that it tells of a package is in the key of its API.
type survey struct{ g *graph }

func (s survey) IsDependency(pkg *types.Package) bool {
	n := s.g.owner(pkg)
	return n != nil && !n.isStandard && !isOwn(n.Package)
}

func (s survey) HasDirectives(pkg *types.Package) bool {
	return s.g.owner(pkg).declared[outlined]().hasDirectives
}

func (s survey) Reaches(pkg *types.Package, symbol string) bool {
	reaching, isKnown := s.g.reaching.Load(symbol)
	if !isKnown {
		reaching, _ = s.g.reaching.LoadOrStore(symbol, s.g.reach(symbol))
	}
	n := s.g.owner(pkg)
	return n != nil && reaching.(packageSet)[n.Package]
}

type packageSet map[*packages.Package]bool

func (g *graph) reach(symbol string) packageSet {
	reaches := packageSet{}
	for _, n := range g.ordered {
		if n.isNamedBy(symbol) || n.importsAny(reaches) {
			reaches[n.Package] = true
		}
	}
	return reaches
}

func (n *node) isNamedBy(symbol string) bool {
	rest, hasPath := strings.CutPrefix(symbol, n.plainPath)
	return hasPath && (rest == "" || importpath.Owns(n.PkgPath, symbol))
}

func (n *node) importsAny(set packageSet) bool {
	if len(set) == 0 { // as it is for most symbols
		return false
	}
	for _, imported := range n.Imports {
		if set[imported] {
			return true
		}
	}
	return false
}
