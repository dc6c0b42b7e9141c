package vettool

import (
	"encoding/json"
	"fmt"
	"go/build"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/unitchecker"

	"github.com/urlencvet/urlencvet/internal/outcome"
)

// A unit is one package, or one test variant of it, as the go command
// describes it.
type unit struct {
	unitchecker.Config
	frontEnd         bool // the reader is urlencvet's own front end
	keyOmitsVetxOnly bool // the unit is part of a module, and the go command is Go 1.26's
}

func readUnit(configFile string) (*unit, error) {
	data, err := os.ReadFile(configFile)
	if err != nil {
		return nil, err
	}
	u := new(unit)
	if err := json.Unmarshal(data, &u.Config); err != nil {
		return nil, fmt.Errorf("%s is not a go vet configuration: %w", configFile, err)
	}
	if u.Module == nil && u.ModulePath != "" { // later versions fill in Module
		u.keyOmitsVetxOnly = true
		u.Module = &analysis.Module{Path: u.ModulePath, Version: u.ModuleVersion, GoVersion: u.GoVersion}
	}
	return u, nil
}

// check analyzes the unit and writes its facts and, if they are wanted, its findings.
func (u *unit) check(a *analysis.Analyzer) error {
	if u.modelled() && u.hasExportData() {
		return os.WriteFile(u.VetxOutput, nil, 0o666)
	}
	imported, err := readVetx(u.PackageVetx)
	if err != nil {
		return err
	}
	pkg, err := u.load(imported)
	if err != nil {
		return err
	}
	facts := newFactStore(pkg, imported)
	var diagnostics []outcome.Finding
	if !u.modelled() {
		if diagnostics, err = u.analyze(a, pkg, facts); err != nil {
			return fmt.Errorf("urlencvet: checking %s: %w", u.ImportPath, err)
		}
	}
	out, err := u.export(pkg, facts, imported)
	if err != nil {
		return fmt.Errorf("urlencvet: saving the facts of %s: %w", u.ImportPath, err)
	}
	if !u.reports(pkg.types.Name(), out.ForTest) {
		return u.write(nil)
	}
	return u.print(a, pkg, diagnostics)
}

// reports tells whether the unit's findings are printed.
//
// Go 1.26 caches a unit's output under a key that leaves out VetxOnly. Were
// VetxOnly obeyed there, a package first met as an import would stay silent
// when it is named later, and a dependency once named would speak up in every
// later run. So the answer has to depend on the package alone.
func (u *unit) reports(pkgName string, forTest bool) bool {
	switch {
	case u.Module != nil && u.Module.Version != "":
		return false // a dependency, be it downloaded, vendored or replaced
	case !u.VetxOnly:
		return true
	case !u.keyOmitsVetxOnly:
		return false
	case forTest:
		return false // a copy rebuilt for another package's test; nobody can name it
	default:
		// When a package with tests is named, go vet checks its test variant,
		// so the findings would appear twice. The front end removes repeats.
		return u.frontEnd || !u.hasTestVariant(pkgName)
	}
}

// modelled reports whether the unit is an imported package of the standard
// library, which the analyzer knows from a table and has no facts for.
func (u *unit) modelled() bool {
	standard := filepath.Join(build.Default.GOROOT, "src") + string(filepath.Separator)
	return u.VetxOnly && u.Module == nil && strings.HasPrefix(u.Dir, standard)
}

// hasExportData reports whether the go command supplies the compiler's export
// data, as it does up to Go 1.27. Where it does not, or a unit without imports
// cannot tell, types travel with the facts.
func (u *unit) hasExportData() bool { return len(u.PackageFile) > 0 }

func (u *unit) hasTestFiles() bool { return slices.ContainsFunc(u.GoFiles, isTestFile) }

// hasTestVariant reports whether the unit's folder has a test file that
// belongs to the package itself in this build.
func (u *unit) hasTestVariant(pkgName string) bool {
	entries, _ := os.ReadDir(u.Dir) // at worst a finding is printed twice
	for _, entry := range entries {
		name := filepath.Join(u.Dir, entry.Name())
		if !isTestFile(name) || slices.Contains(u.IgnoredFiles, name) {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.PackageClauseOnly)
		if err == nil && file.Name.Name == pkgName {
			return true
		}
	}
	return false
}

func isTestFile(name string) bool {
	base := filepath.Base(name)
	return strings.HasSuffix(base, "_test.go") && base[0] != '_' && base[0] != '.'
}
