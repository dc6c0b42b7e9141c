package outline

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
)

func TestOf(t *testing.T) {
	for source, want := range map[string]string{
		"func f() { g(`}`, '}', \"\\\"}\") /* } */ // }\n}":         "func f() {}",
		"type T struct { a int `j:\"{\"`; b interface{ M() } }":     "type T struct { a int `j:\"{\"`; b interface{ M() } }",
		"var a, b = []struct{ x int }{{1}}, mystruct{2}":            "var a, b = []struct{ x int }{}, mystruct{}",
		"var a, b = [...]struct{ x int }{{1}, {2}}, []int{3}":       "var a, b = [...]struct{ x int }{{1}, {2}}, []int{}",
		"const c = 4 / 2 // half\nconst d = 1 /* \n */ const e = 2": "const c = 4 / 2  \nconst d = 1 \n const e = 2",
		"func f() { \"unended":                                      "func f() {}",
	} {
		if got := string(Of([]byte(source))); got != want {
			t.Errorf("the outline of %q is %q, want %q", source, got, want)
		}
	}
}

func TestDeclarationsOfRealPackagesKeepTheirTypes(t *testing.T) {
	pkgs, err := packages.Load(&packages.Config{Mode: packages.NeedName | packages.NeedFiles}, "net/http", "unicode", "go/types", "slices", "time", "crypto/tls", "vendor/golang.org/x/text/unicode/norm")
	if err != nil {
		t.Fatal(err)
	}
	for _, pkg := range pkgs {
		whole, outlined := declarations(t, pkg, bytes.Clone, false), declarations(t, pkg, Of, true)
		if whole != outlined {
			t.Errorf("the outline of %s declares\n%s\nwant\n%s", pkg.PkgPath, outlined, whole)
		}
	}
}

func TestArraysKeepTheirLengths(t *testing.T) {
	var falling strings.Builder
	for key := 200; key > 0; key -= 2 {
		fmt.Fprintf(&falling, "%d: 1, ", (key+100)%202)
	}
	many := strings.Repeat("1, ", 100)
	pkg := &packages.Package{GoFiles: []string{filepath.Join(t.TempDir(), "a.go")}}
	source := fmt.Sprintf(`package p
var Keyed, Plain, Mixed = [...]int{%[1]s}, [...]int{%[2]s}, [...]int{%[2]s 500: 1, 200: 1, %[2]s}
var Spaced, Commented = [ ... ]int{1, 2}, [... /* all */]int{1, 2, 3}
var Nested, Measured = [...][len([...]int{1, 2})]int{{1}, {2}, {3}}, [...][len([2]int{1, 2})]int{{1}}
const Count = len(Keyed)`, &falling, many)
	if err := os.WriteFile(pkg.GoFiles[0], []byte(source), 0o666); err != nil {
		t.Fatal(err)
	}
	if whole, outlined := declarations(t, pkg, bytes.Clone, false), declarations(t, pkg, Of, true); whole != outlined {
		t.Errorf("the outline declares\n%s\nwant\n%s", outlined, whole)
	}
}

var compiled = importer.Default()

func declarations(t *testing.T, pkg *packages.Package, cut func([]byte) []byte, isThinned bool) string {
	fset := token.NewFileSet()
	var files []*ast.File
	for _, name := range pkg.GoFiles {
		source, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		file, err := parser.ParseFile(fset, name, cut(source), parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		if isThinned {
			Thin(file)
		}
		files = append(files, file)
	}
	config := types.Config{IgnoreFuncBodies: true, Importer: compiled, Error: func(error) {}}
	checked, _ := config.Check(pkg.PkgPath, fset, files, nil)
	var b strings.Builder
	for _, name := range checked.Scope().Names() {
		b.WriteString(checked.Scope().Lookup(name).String() + "\n")
	}
	return b.String()
}
