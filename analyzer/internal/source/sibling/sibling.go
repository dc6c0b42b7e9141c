// Package sibling reads the files of a package that the analysis does not see:
// those that build constraints leave out, and tests that were not loaded.
package sibling

import (
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"golang.org/x/tools/go/analysis"

	"github.com/urlencvet/urlencvet/internal/outcome"
)

// Names are the identifiers in some files.
type Names struct {
	declared  map[string]bool // at the top level
	mentioned map[string]bool
	areAny    bool // the files may have come to hold anything
}

// Declares reports whether one of the files declares a name in the package's scope.
func (n Names) Declares(name string) bool { return n.areAny || n.declared[name] }

// Mentions reports whether the files use a name that is not their own.
func (n Names) Mentions(name string) bool { return n.areAny || n.mentioned[name] && !n.declared[name] }

// Files are the siblings of one package. They are read when first asked for.
type Files struct {
	Excluded func() Names // by build constraints
	Tests    func() Names // that were not loaded

	// UsesConstrained reports whether some code uses another package of the module that differs between builds.
	UsesConstrained func(ast.Node) bool
}

// Of returns the siblings of the package of a pass.
func Of(pass *analysis.Pass) Files {
	if outcome.IsDownloaded(pass) { // only fixes and findings go by them
		none := func() Names { return Names{} }
		return Files{none, none, func(ast.Node) bool { return false }}
	}
	return Files{
		UsesConstrained: constrainedUses(pass),
		Excluded:        sync.OnceValue(func() Names { return read(pass.Pkg.Name(), pass.IgnoredFiles, pass.ReadFile) }),
		// A pass reads only the files that its driver listed.
		Tests: sync.OnceValue(func() Names { return read(pass.Pkg.Name(), unloadedTests(pass), os.ReadFile) }),
	}
}

// ForFixes returns the siblings with which a fix has to reckon. If the driver would offer the same fix after an edit
// of an excluded file, such a file may hold anything.
func (f Files) ForFixes(pass *analysis.Pass) Files {
	isGo := func(name string) bool { return filepath.Ext(name) == ".go" }
	if outcome.WishesFor(pass).DistrustExcluded && slices.ContainsFunc(pass.IgnoredFiles, isGo) {
		f.Excluded = func() Names { return Names{areAny: true} }
	}
	return f
}

// AreUnknown reports whether they may hold anything.
func (f Files) AreUnknown() bool { return f.Excluded().areAny }

// Declares reports whether any sibling declares a name in the package's scope.
func (f Files) Declares(name string) bool {
	return f.Excluded().Declares(name) || f.Tests().Declares(name)
}

// Mentions reports whether any sibling uses a name that is not its own.
func (f Files) Mentions(name string) bool {
	return f.Excluded().Mentions(name) || f.Tests().Mentions(name)
}

func unloadedTests(pass *analysis.Pass) (tests []string) {
	loaded, folders := map[string]bool{}, map[string]bool{}
	for _, file := range pass.Files {
		name := pass.Fset.File(file.FileStart).Name()
		loaded[name], folders[filepath.Dir(name)] = true, true
	}
	for folder := range folders {
		entries, _ := os.ReadDir(folder) // a folder that cannot be read has no tests to break
		for _, entry := range entries {
			if name := filepath.Join(folder, entry.Name()); strings.HasSuffix(name, "_test.go") && !loaded[name] {
				tests = append(tests, name)
			}
		}
	}
	return tests
}

// read returns the names in those of the files that belong to a package.
func read(pkg string, files []string, readFile func(string) ([]byte, error)) Names {
	names := Names{declared: map[string]bool{}, mentioned: map[string]bool{}}
	for _, name := range files {
		if filepath.Ext(name) != ".go" {
			continue
		}
		// Of a file that cannot be read or parsed, what can be counts.
		content, _ := readFile(name)
		file, _ := parser.ParseFile(token.NewFileSet(), name, string(content), parser.SkipObjectResolution)
		if file.Name.Name == pkg {
			names.add(file)
		}
	}
	return names
}

func (n Names) add(file *ast.File) {
	ast.PreorderStack(file, nil, func(node ast.Node, stack []ast.Node) bool {
		if id, ok := node.(*ast.Ident); ok && id != file.Name {
			n.mentioned[id.Name] = true
			if isTopLevelName(id, stack) {
				n.declared[id.Name] = true
			}
		}
		return true
	})
}

func isTopLevelName(id *ast.Ident, stack []ast.Node) bool {
	const specDepth = 3 // the file, a declaration, and its spec
	switch parent := stack[len(stack)-1].(type) {
	case *ast.FuncDecl:
		return parent.Recv == nil
	case *ast.TypeSpec:
		return len(stack) == specDepth && parent.Name == id
	case *ast.ValueSpec:
		return len(stack) == specDepth && slices.Contains(parent.Names, id)
	}
	return false
}
