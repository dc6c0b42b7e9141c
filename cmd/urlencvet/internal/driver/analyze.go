package driver

import (
	"fmt"
	"go/types"
	"slices"

	"golang.org/x/tools/go/analysis"

	"github.com/urlencvet/urlencvet/internal/outcome"
)

// blocked returns the result of a package that there is no point in reading, or else nil.
func (n *node) blocked() *entry {
	if len(n.GoFiles) == 0 || n.g.ctx.Err() != nil {
		return &entry{Skipped: true} // the go command has said why, unless the package is all tests
	}
	for _, imported := range n.imports() {
		isMissing := len(imported.GoFiles) == 0
		if isMissing || isOwn(imported.Package) && imported.result().Skipped {
			return n.skipped(nil, "it imports "+imported.PkgPath+", which cannot be read")
		}
	}
	return nil
}

func (n *node) skipped(problems []string, cause string) *entry {
	return &entry{Skipped: true, Problems: append(problems, fmt.Sprintf("%s: not checked: %s", n.ID, cause))}
}

func (n *node) analyze() (e *entry) {
	defer func() {
		if cause := recover(); cause != nil {
			e = n.skipped(nil, fmt.Sprintf("urlencvet failed on it, which is a bug of its own: %v", cause))
		}
	}()
	c := n.check()
	defer n.g.forget(c)
	problems := n.describe(c.errors)
	switch {
	case c.pkg == nil && c.loss != nil:
		return n.skipped(problems, "cgo failed on it")
	case c.pkg == nil, isOwn(n.Package) && slices.ContainsFunc(c.errors, isHard):
		return n.skipped(problems, "it does not compile")
	}
	c.dropUntyped()
	if isOwn(n.Package) {
		n.g.prefetch(c.info)
	}
	x := &exchange{g: n.g, asked: map[*node][]string{}, exported: facts{}}
	result, err := n.g.Analyzer.Run(n.pass(c, x))
	if err != nil {
		return n.skipped(problems, err.Error())
	}
	out := result.(*outcome.Package)
	e = &entry{Facts: x.exported, Reads: x.reads(), Templates: out.Templates, Problems: problems}
	if isOwn(n.Package) {
		e.Gaps = n.gaps(c)
		source := func(file string) []byte { return n.sources()[file] }
		reporter{n.g.fset, n.PkgPath, n.Dir, c.files, source, map[string]string{}, map[string][]int{}}.report(out, e)
	}
	return e
}

// prefetch lets idle cores begin on the packages whose facts are about to be asked for.
func (g *graph) prefetch(info *types.Info) {
	seen := map[*types.Package]bool{}
	for _, obj := range info.Uses {
		if fn, isFunc := obj.(*types.Func); isFunc && !seen[obj.Pkg()] && takesString(fn) {
			seen[obj.Pkg()] = true
			if owner := g.owner(obj.Pkg()); owner != nil && !owner.isStandard {
				g.meanwhile(func() { owner.result() })
			}
		}
	}
}

func takesString(fn *types.Func) bool {
	return slices.ContainsFunc(slices.Collect(fn.Signature().Params().Variables()), func(v *types.Var) bool { return v.Type() == types.Typ[types.String] })
}

// forget frees the tables of lines that only the analysis needed.
func (g *graph) forget(c *checked) {
	for _, file := range c.files {
		if lines := g.fset.File(file.FileStart); lines != nil {
			g.fset.RemoveFile(lines)
		}
	}
}

func (n *node) pass(c *checked, x *exchange) *analysis.Pass {
	pass := &analysis.Pass{
		Analyzer: n.g.Analyzer, Fset: n.g.fset, Files: c.files, OtherFiles: n.OtherFiles, IgnoredFiles: n.IgnoredFiles,
		Pkg: c.pkg, TypesInfo: c.info, TypesSizes: c.sizes, ReadFile: n.readFile,
		Report:           func(analysis.Diagnostic) {}, // the result has them all
		ImportObjectFact: x.importFact, ExportObjectFact: x.exportFact,
	}
	if n.Module != nil {
		pass.Module = &analysis.Module{Path: n.Module.Path, Version: n.Module.Version, GoVersion: n.goVersion()}
	}
	outcome.Wish(pass, outcome.Wishes{Why: n.explains(), Escaper: n.g.escaper, Survey: survey{n.g}})
	return pass
}

// explains is false of what is only imported, whose result from an earlier check will do.
func (n *node) explains() bool {
	isRoot := func(root *node) bool { return root == n || root.withoutTests == n }
	return n.g.Explains && isOwn(n.Package) && slices.ContainsFunc(n.g.roots, isRoot)
}
