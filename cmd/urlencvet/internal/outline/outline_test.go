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
	"slices"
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
		"var a, b = []byte(`long`), len(`kept`)":                    `var a, b = []byte(""), len(` + "`kept`)",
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
		whole, outlined := declarations(t, pkg, bytes.Clone, uncut), declarations(t, pkg, Of, thinAll)
		if whole != outlined {
			t.Errorf("the outline of %s declares\n%s\nwant\n%s", pkg.PkgPath, outlined, whole)
		}
	}
}

func TestPruneKeepsWhatImportersCanReach(t *testing.T) {
	pkg := packageOf(t, `package p
const ( first = iota; Second )
const unusedConst = 1
const size = 4
type ( hidden struct{ next *link }; link [size]byte; unusedType int )
type other = link
type argument int
type list[T any] []T
type element int
func (other) Take(argument) {}
func (*list[T]) First() element { return 0 }
func (unusedType) Exported() {}
func newHidden() hidden { return hidden{} }
func unusedFunc() {}
var Default, unusedVar = newHidden(), list[int]{}
var alsoUnused = 1`)
	want := ""
	for line := range strings.Lines(declarations(t, pkg, Of, uncut)) {
		if name := strings.Fields(line)[1]; !slices.Contains([]string{"unusedConst", "unusedType", "unusedFunc()", "alsoUnused"}, name) {
			want += line
		}
	}
	if got := declarations(t, pkg, Of, Prune); got != want {
		t.Errorf("what is left declares\n%s\nwant\n%s", got, want)
	}
}

func TestArraysKeepTheirLengths(t *testing.T) {
	var falling strings.Builder
	for key := 200; key > 0; key -= 2 {
		fmt.Fprintf(&falling, "%d: 1, ", (key+100)%202)
	}
	many := strings.Repeat("1, ", 100)
	pkg := packageOf(t, fmt.Sprintf(`package p
var Keyed, Plain, Mixed = [...]int{%[1]s}, [...]int{%[2]s}, [...]int{%[2]s 500: 1, 200: 1, %[2]s}
var Spaced, Commented = [ ... ]int{1, 2}, [... /* all */]int{1, 2, 3}
var Nested, Measured = [...][len([...]int{1, 2})]int{{1}, {2}, {3}}, [...][len([2]int{1, 2})]int{{1}}
const Count = len(Keyed)`, &falling, many))
	if whole, outlined := declarations(t, pkg, bytes.Clone, uncut), declarations(t, pkg, Of, thinAll); whole != outlined {
		t.Errorf("the outline declares\n%s\nwant\n%s", outlined, whole)
	}
}

func packageOf(t *testing.T, source string) *packages.Package {
	name := filepath.Join(t.TempDir(), "a.go")
	if err := os.WriteFile(name, []byte(source), 0o666); err != nil {
		t.Fatal(err)
	}
	return &packages.Package{GoFiles: []string{name}}
}

func uncut([]*ast.File) {}

func thinAll(files []*ast.File) {
	for _, file := range files {
		Thin(file)
	}
}

var compiled = importer.Default()

func declarations(t *testing.T, pkg *packages.Package, cut func([]byte) []byte, trim func([]*ast.File)) string {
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
		files = append(files, file)
	}
	trim(files)
	config := types.Config{IgnoreFuncBodies: true, Importer: compiled, Error: func(error) {}}
	checked, _ := config.Check(pkg.PkgPath, fset, files, nil)
	var b strings.Builder
	for _, name := range checked.Scope().Names() {
		b.WriteString(checked.Scope().Lookup(name).String() + "\n")
	}
	return b.String()
}
