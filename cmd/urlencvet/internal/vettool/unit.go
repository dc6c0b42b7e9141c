package vettool

import (
	"encoding/json"
	"fmt"
	"go/parser"
	"go/token"
	"go/version"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis/unitchecker"

	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/outline"
	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/toolchain"
)

// A unit is one package, or one test variant of it, as the go command describes it.
type unit struct {
	unitchecker.Config
	isOnlyImported bool
	badFlag        error
}

// prepare reads the go command's description, and mends it before singlechecker reads it too.
func (u *unit) prepare(configFile string, onlyReports bool) error {
	data, err := os.ReadFile(configFile)
	if err != nil {
		return err
	}
	if err := json.Unmarshal(data, &u.Config); err != nil {
		return fmt.Errorf("%s is not a go vet configuration: %w", configFile, err)
	}
	u.isOnlyImported, u.GoVersion = u.VetxOnly, toolchain.Readable(u.GoVersion)
	if u.VetxOnly && u.isStandard() {
		if err := u.stubFiles(filepath.Dir(configFile)); err != nil {
			return err
		}
	}
	u.VetxOnly = u.isDependency() || u.VetxOnly && !(onlyReports && u.mustReportAnyway())
	if data, err = json.Marshal(u.Config); err != nil {
		return err
	}
	return os.WriteFile(configFile, data, 0o666)
}

func (u *unit) isInModule() bool { return u.ModulePath != "" || u.Module != nil && u.Module.Path != "" }

func (u *unit) isStandard() bool {
	return !u.isInModule() && strings.HasPrefix(u.Dir, filepath.Join(os.Getenv("GOROOT"), "src")+string(filepath.Separator))
}

// stubFiles puts stubs in place of the unit's files. The standard library is never analysed,
// so its bodies only cost time, and may be in the syntax of a newer Go.
func (u *unit) stubFiles(dir string) error {
	for i, name := range u.GoFiles {
		source, err := os.ReadFile(name)
		if err == nil {
			source, err = outline.Stub(source)
		}
		if err != nil {
			return err
		}
		u.GoFiles[i] = filepath.Join(dir, "stub_"+filepath.Base(name))
		if err := os.WriteFile(u.GoFiles[i], source, 0o666); err != nil {
			return err
		}
	}
	return nil
}

// isDependency reports whether the unit is downloaded, vendored or replaced.
func (u *unit) isDependency() bool {
	return u.ModuleVersion != "" || u.Module != nil && u.Module.Version != ""
}

// mustReportAnyway reports whether the findings of a package that is only imported would else be lost.
//
// Go before 1.27.1 caches a unit's output under a key that leaves out VetxOnly, so a package that was first met as
// an import stays silent when it is named later. One with tests is safe, since naming it checks its test variant.
func (u *unit) mustReportAnyway() bool {
	release, _, _ := strings.Cut(os.Getenv("GOVERSION"), " ") // the go command sets it for its tools
	return u.isInModule() && version.IsValid(release) && version.Compare(release, "go1.27.1") < 0 && !u.hasTestVariant()
}

// hasTestVariant reports whether the unit's folder has a test file that belongs to the package itself in this build.
func (u *unit) hasTestVariant() bool {
	entries, _ := os.ReadDir(u.Dir) // at worst a finding is printed twice
	return slices.ContainsFunc(entries, func(entry os.DirEntry) bool {
		name := filepath.Join(u.Dir, entry.Name())
		isTest := strings.HasSuffix(name, "_test.go") && !strings.ContainsAny(entry.Name()[:1], "_.")
		if !isTest || slices.Contains(u.IgnoredFiles, name) {
			return false
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.PackageClauseOnly)
		return err == nil && !strings.HasSuffix(file.Name.Name, "_test")
	})
}
