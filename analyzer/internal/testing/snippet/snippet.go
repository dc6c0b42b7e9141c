// Package snippet turns a few lines of Go into a pass, for the tests of the analyzer's parts.
package snippet

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"path"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/packages"

	"github.com/urlencvet/urlencvet/internal/outcome"
)

// importable lists the packages that a snippet can use without importing them.
var importable = []string{
	"bytes", "context", "crypto/sha256", "database/sql", "encoding/base64", "encoding/hex", "encoding/json", "errors", "expvar", "fmt", "html/template", "io", "iter",
	"log", "net", "net/http", "net/http/httputil", "encoding/xml", "mime", "net/url", "os", "os/exec", "path", "path/filepath", "regexp", "slices", "strconv", "strings", "reflect", "sync", "sync/atomic", "testing", "text/template", "time",
	"github.com/urlencvet/urlencvet/pct",
}

var loaded = sync.OnceValues(func() ([]*packages.Package, error) {
	return packages.Load(&packages.Config{Mode: packages.NeedName | packages.NeedTypes}, importable...)
})

// A Program is some packages, each of which may import those before it.
type Program struct {
	t         testing.TB
	fset      *token.FileSet
	packages  map[string]*types.Package
	facts     map[types.Object]analysis.Fact
	unchecked map[string][]string // the files of the folders that are still to come

	Sources map[string]string // by file name, each with its header
	Passes  []*analysis.Pass
}

// Load type-checks a source, which is the declarations of one file.
// Further files follow lines such as "== a_windows.go" or "== lib/lib.go", and their packages come first.
// A file whose name ends in _other.go is left out by build constraints.
func Load(t testing.TB, source string) *Program {
	t.Helper()
	p, err := TryLoad(t, source)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// TryLoad is Load for a source that may not compile.
func TryLoad(t testing.TB, source string) (*Program, error) {
	t.Helper()
	known, err := loaded()
	if err != nil {
		t.Fatal(err)
	}
	p := &Program{t: t, fset: token.NewFileSet(), packages: map[string]*types.Package{}, facts: map[types.Object]analysis.Fact{}, Sources: map[string]string{}}
	for _, pkg := range known {
		p.packages[pkg.PkgPath] = pkg.Types
	}
	folders := map[string][]string{}
	for file := range strings.SplitSeq("a.go\n"+source, "\n== ") {
		name, decls, _ := strings.Cut(file, "\n")
		p.Sources[name], folders[path.Dir(name)] = decls+"\n", append(folders[path.Dir(name)], name)
	}
	p.unchecked = folders
	for _, folder := range slices.Backward(slices.Sorted(maps.Keys(folders))) {
		if _, err := p.Import(folder); err != nil {
			return nil, err
		}
	}
	return p, nil
}

// Import makes a program the importer of its own packages.
func (p *Program) Import(path string) (*types.Package, error) {
	if files, ok := p.unchecked[path]; ok {
		delete(p.unchecked, path)
		path = strings.Replace(path, ".", "a", 1)
		if err := p.check(path, files); err != nil {
			return nil, err
		}
	}
	if p.packages[path] == nil {
		return nil, fmt.Errorf("a snippet cannot import %s", path)
	}
	return p.packages[path], nil
}

var (
	packageClause   = regexp.MustCompile(`(?m)^package `)
	commentOrString = regexp.MustCompile(`//.*|"(\\.|[^"])*"`)
	qualified       = regexp.MustCompile(`[^\w.](\w+)\.[A-Z]`)
)

// withHeader returns declarations after a package clause and the imports that they use, unless they have their own.
func (p *Program) withHeader(pkg, decls string) string {
	if packageClause.MatchString(decls) {
		return decls
	}
	header := "package " + pkg + "\n\nimport (\n"
	qualifiers := map[string]bool{}
	for _, match := range qualified.FindAllStringSubmatch(commentOrString.ReplaceAllString(decls, ""), -1) {
		qualifiers[match[1]] = true
	}
	for _, imported := range slices.Sorted(maps.Keys(p.packages)) {
		if qualifiers[path.Base(imported)] && imported != "text/template" { // that name is for html/template
			header += "\t" + strconv.Quote(imported) + "\n"
		}
	}
	return header + ")\n\n" + decls
}

func (p *Program) check(name string, files []string) error {
	pass := p.newPass()
	for _, file := range files {
		p.Sources[file] = p.withHeader(name, p.Sources[file])
		if strings.HasSuffix(file, "_other.go") {
			pass.IgnoredFiles = append(pass.IgnoredFiles, file)
			continue
		}
		syntax, err := parser.ParseFile(p.fset, file, p.Sources[file], parser.ParseComments|parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		pass.Files = append(pass.Files, syntax)
	}
	var err error
	if pass.Pkg, err = (&types.Config{Importer: p}).Check(name, p.fset, pass.Files, pass.TypesInfo); err != nil {
		return fmt.Errorf("%w in\n%s", err, p.Sources[files[0]])
	}
	p.packages[name], p.Passes = pass.Pkg, append(p.Passes, pass)
	return nil
}

func (p *Program) newPass() *analysis.Pass {
	return &analysis.Pass{
		Fset: p.fset,
		TypesInfo: &types.Info{
			Types: map[ast.Expr]types.TypeAndValue{}, Instances: map[*ast.Ident]types.Instance{},
			Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{}, Implicits: map[ast.Node]types.Object{},
			Selections: map[*ast.SelectorExpr]*types.Selection{}, Scopes: map[ast.Node]*types.Scope{}, FileVersions: map[*ast.File]string{},
		},
		ReadFile:         func(name string) ([]byte, error) { return []byte(p.Sources[name]), nil },
		Report:           func(analysis.Diagnostic) {},
		ExportObjectFact: func(obj types.Object, fact analysis.Fact) { p.facts[obj] = fact },
		ImportObjectFact: func(obj types.Object, into analysis.Fact) bool {
			fact, ok := p.facts[obj]
			if ok {
				reflect.ValueOf(into).Elem().Set(reflect.ValueOf(fact).Elem())
			}
			return ok
		},
	}
}

// Main returns the pass of the package that the source began with.
func (p *Program) Main() *analysis.Pass { return p.Passes[len(p.Passes)-1] }

// Run returns the outcome of the analyzer for all the packages.
func (p *Program) Run(a *analysis.Analyzer) (all outcome.Package) {
	p.t.Helper()
	clear(p.facts) // those of an earlier run
	for _, pass := range p.Passes {
		result, err := a.Run(pass)
		if err != nil {
			p.t.Fatal(err)
		}
		one := result.(*outcome.Package)
		all.Findings, all.Unbuilt = append(all.Findings, one.Findings...), append(all.Unbuilt, one.Unbuilt...)
		all.Explanations = append(all.Explanations, one.Explanations...)
	}
	return all
}

// AskWhy makes the analyzer explain itself on each package.
func (p *Program) AskWhy() *Program {
	for _, pass := range p.Passes {
		outcome.Wish(pass, outcome.Wishes{Why: true})
	}
	return p
}

// Edited returns a source for Load in which each of some ranges has been replaced. They must not overlap.
func (p *Program) Edited(edits []analysis.TextEdit) string {
	sources := maps.Clone(p.Sources)
	slices.SortStableFunc(edits, func(a, b analysis.TextEdit) int { return cmp.Or(cmp.Compare(b.Pos, a.Pos), cmp.Compare(b.End, a.End)) })
	for _, e := range slices.CompactFunc(edits, func(a, b analysis.TextEdit) bool { return reflect.DeepEqual(a, b) }) {
		file := p.fset.File(e.Pos)
		source := sources[file.Name()]
		sources[file.Name()] = source[:file.Offset(e.Pos)] + string(e.NewText) + source[file.Offset(e.End):]
	}
	whole := sources["a.go"]
	for _, name := range slices.Sorted(maps.Keys(sources)) {
		if name != "a.go" {
			whole += "== " + name + "\n" + sources[name]
		}
	}
	return whole
}

// Text returns the source of a node.
func (p *Program) Text(n analysis.Range) string {
	file := p.fset.File(n.Pos())
	return p.Sources[file.Name()][file.Offset(n.Pos()):file.Offset(n.End())]
}
