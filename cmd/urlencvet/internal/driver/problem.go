package driver

import (
	"fmt"
	"go/ast"

	"golang.org/x/tools/go/packages"

	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/toolchain"
)

// maxErrors is how many of a package's errors are shown.
const maxErrors = 10

func (n *node) describe(errs []error) (problems []string) {
	if len(errs) > 0 && !isOwn(n.Package) {
		return []string{fmt.Sprintf("%s: not all of this dependency is followed: %v", n.ID, errs[0])}
	}
	for _, err := range errs[:min(len(errs), maxErrors)] {
		problems = append(problems, err.Error())
	}
	return problems
}

// A gap is a function or initialiser of the user's that could not be analysed, in a package that could.
type gap struct{ File, Problem, Cause string }

func (n *node) gaps(c *checked) (gaps []gap) {
	for _, syntax := range c.untyped {
		what, at := "this value", position(n.g.fset.File(syntax.Pos()), syntax.Pos(), n.Dir)
		if fn, ok := syntax.(*ast.FuncDecl); ok {
			what = fn.Name.Name
		}
		problem := fmt.Sprintf("%s: %s is not checked: it needs C types that are missing", at, what)
		gaps = append(gaps, gap{at.Filename, problem, c.loss.Error()})
	}
	return gaps
}

// problems returns what the go command objects to, and what kept the roots, and the packages that they depend on, from being analysed.
func (g *graph) problems(consulted map[*node]bool) (problems []string) {
	needed := g.neededByRoots()
	for _, n := range g.ordered {
		if n.isStandard || !needed[n.Package] {
			continue
		}
		for _, err := range n.Errors {
			problems = append(problems, g.describeListed(err))
		}
		if consulted[n] {
			problems = append(problems, n.result().Problems...)
		}
	}
	for _, n := range g.roots {
		if !isOwn(n.Package) && len(n.GoFiles) > 0 {
			problems = append(problems, n.ID+": not checked: it is not part of this module")
		}
	}
	if len(problems) > 0 && toolchain.IsNewer(g.command.settings["GOVERSION"]) {
		problems = append(problems, toolchain.Advice(g.command.settings["GOVERSION"]))
	}
	return problems
}

// neededByRoots returns the roots and all that they import. A package that -exclude leaves out is among those only as an import.
func (g *graph) neededByRoots() map[*packages.Package]bool {
	var roots []*packages.Package
	for _, n := range g.roots {
		roots = append(roots, n.Package)
	}
	needed := map[*packages.Package]bool{}
	for pkg := range packages.Postorder(roots) {
		needed[pkg] = true
	}
	return needed
}

// markConsulted marks n and the packages whose results went into its own, whether those were cached or not.
func (n *node) markConsulted(marks map[*node]bool) {
	if marks[n] {
		return
	}
	marks[n] = true
	for _, imported := range n.imports() {
		if isOwn(imported.Package) {
			imported.markConsulted(marks)
		}
	}
	for _, r := range n.result().Reads {
		n.g.nodes[r.Package].markConsulted(marks)
	}
}

// describeListed makes the position absolute, as the go command need not have run where the user is.
func (g *graph) describeListed(err packages.Error) string {
	if err.Pos == "" {
		return err.Msg
	}
	return absolute(g.command.dir, err.Pos) + ": " + err.Msg
}
