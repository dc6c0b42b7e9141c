package vettool

import (
	"bytes"
	"go/build"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"strings"
	"testing"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/unitchecker"

	"github.com/urlencvet/urlencvet/internal/outcome"
)

func TestBuildIDIsTheContentHash(t *testing.T) {
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	full, err := exec.Command("go", "tool", "buildid", self).Output()
	if err != nil {
		t.Fatal(err)
	}
	if got := buildID(); got == "" || !strings.HasSuffix(string(full), "/"+got+"\n") {
		t.Errorf("buildID() = %q, want the last part of %s", got, full)
	}
}

func collectorSettings() (percent, limit int64) {
	samples := []metrics.Sample{{Name: "/gc/gogc:percent"}, {Name: "/gc/gomemlimit:bytes"}}
	metrics.Read(samples)
	return int64(samples[0].Value.Uint64()), int64(samples[1].Value.Uint64())
}

func TestPostponeCollection(t *testing.T) {
	defer debug.SetGCPercent(debug.SetGCPercent(100))
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(math.MaxInt64))
	untouched := func() bool {
		percent, limit := collectorSettings()
		return percent == 100 && limit == math.MaxInt64
	}
	t.Setenv("GOGC", "")
	t.Setenv("GOMEMLIMIT", "")

	for name, value := range map[string]string{"GOGC": "100", "GOMEMLIMIT": "off"} {
		t.Run(name, func(t *testing.T) {
			t.Setenv(name, value)
			if postponeCollection(); !untouched() {
				t.Error("the user's setting was overridden")
			}
		})
	}

	postponeCollection()
	if percent, limit := collectorSettings(); percent != -1 || limit != firstCollection {
		t.Errorf("GOGC is %d and GOMEMLIMIT %d, want off and %d", percent, limit, firstCollection)
	}
	for !untouched() { // the defaults return soon after the first collection
		runtime.GC()
	}
}

func TestStandardLibraryIsNotRead(t *testing.T) {
	u := &unit{Config: unitchecker.Config{
		Dir:         filepath.Join(build.Default.GOROOT, "src", "fmt"),
		GoFiles:     []string{"no such file"},
		PackageFile: map[string]string{"io": "no such file"},
		VetxOnly:    true,
		VetxOutput:  filepath.Join(t.TempDir(), "vetx"),
	}}
	if err := u.check(nil); err != nil {
		t.Fatal(err)
	}
	if facts := read(t, u.VetxOutput); len(facts) > 0 {
		t.Errorf("got facts %q, want none", facts)
	}
}

func TestImportedPackageIsSilentFromGo127(t *testing.T) {
	u := &unit{Config: unitchecker.Config{Module: &analysis.Module{Path: "m", Main: true}, VetxOnly: true}}
	if u.reports("lib", false) {
		t.Error("it reports, though the cache key tells it from a package that was named")
	}
}

type nameFact struct{ Name string }

func (*nameFact) AFact() {}

// echo gives each package-level object its name as a fact, and reports the
// facts of the imported objects that a package uses.
var echo = &analysis.Analyzer{
	Name:      "echo",
	FactTypes: []analysis.Fact{new(nameFact)},
	Run: func(pass *analysis.Pass) (any, error) {
		result := new(outcome.Package)
		for id, object := range pass.TypesInfo.Uses {
			if fact := new(nameFact); pass.ImportObjectFact(object, fact) {
				result.Findings = append(result.Findings, outcome.Finding{Diagnostic: analysis.Diagnostic{Pos: id.Pos(), Message: "uses " + fact.Name}})
			}
		}
		for _, name := range pass.Pkg.Scope().Names() {
			pass.ExportObjectFact(pass.Pkg.Scope().Lookup(name), &nameFact{name})
		}
		return result, nil
	},
}

// checkSource runs echo on a package of one file.
func checkSource(t *testing.T, config unitchecker.Config, source string) *unit {
	t.Helper()
	config.Dir = t.TempDir()
	config.GoFiles = []string{filepath.Join(config.Dir, "a.go")}
	config.VetxOutput = filepath.Join(config.Dir, "vetx")
	config.Stdout = filepath.Join(config.Dir, "stdout")
	if err := os.WriteFile(config.GoFiles[0], []byte(source), 0o666); err != nil {
		t.Fatal(err)
	}
	u := &unit{Config: config}
	if err := u.check(echo); err != nil {
		t.Fatal(err)
	}
	return u
}

// Go 1.28 supplies no export data.
func TestTypesTravelWithFacts(t *testing.T) {
	lib := checkSource(t, unitchecker.Config{ImportPath: "lib"}, "package lib; func F() {}")
	app := checkSource(t, unitchecker.Config{
		ImportPath:  "app",
		ImportMap:   map[string]string{"lib": "lib"},
		PackageVetx: map[string]string{"lib": lib.VetxOutput},
	}, `package app; import "lib"; var _ = lib.F`)
	if got := read(t, app.Stdout); !bytes.Contains(got, []byte(`"message":"uses F"`)) {
		t.Errorf("got %s, want the fact of lib.F", got)
	}
}

func TestEqualFactsGiveEqualFiles(t *testing.T) {
	config := unitchecker.Config{ImportPath: "lib", PackageFile: map[string]string{"unused": ""}}
	before := checkSource(t, config, "package lib; func A() {}; func B() {}; func C() {}; func D() {}")
	after := checkSource(t, config, "package lib\n\nfunc D() { println() }; func C() {}; func B() {}; func A() {}; func private() {}")
	if !bytes.Equal(read(t, before.VetxOutput), read(t, after.VetxOutput)) {
		t.Error("an edit that changes no fact changed the facts file")
	}
}

func read(t *testing.T, file string) []byte {
	t.Helper()
	content, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return content
}
