package e2e

import (
	"flag"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// wrappers are the bodies of a function that returns s as it is.
var wrappers = map[string]string{
	"plain":   "return s",
	"channel": "c := make(chan string, 1)\ngo func() { c <- s }()\nreturn <-c",
	"once":    "return sync.OnceValue(func() string { return s })()",
	"atomic":  "var p atomic.Pointer[string]\np.Store(&s)\nreturn *p.Load()",
	"reflect": "return reflect.ValueOf(s).String()",
	"slices":  "return slices.Collect(slices.Values([]string{s}))[0]",
	"maps":    "m := map[string]string{}\nmaps.Copy(m, map[string]string{`k`: s})\nreturn m[`k`]",
	"length":  "if len(s) > 1<<20 || !utf8.ValidString(s) || strings.HasPrefix(s, `\\`) {\npanic(0)\n}\nreturn s",
	"counter": "hits := map[string]int{}\nhits[s]++\nreturn s",
	"options": "var b struct{ s string }\nfor _, o := range []func(*struct{ s string }){func(b *struct{ s string }) { b.s = s }} {\no(&b)\n}\nreturn b.s",
}

var fixtureFolders = flag.String("fixtures", repoRoot+"/testdata/src/*", "a pattern for the packages that are refactored")

// wrapped returns a source with the result of each escaper, and the argument of each decoder, passed through viaWrapper.
func wrapped(t *testing.T, source string) (pkg, edited string) {
	fset := token.NewFileSet()
	file, err := parser.ParseFile(fset, "", source, 0)
	check(t, err)
	inserts := map[int]string{}
	for n := range ast.Preorder(file) {
		call, ok := n.(*ast.CallExpr)
		if !ok {
			continue
		}
		switch types.ExprString(call.Fun) {
		case "url.QueryUnescape", "url.PathUnescape":
			n = call.Args[0]
			fallthrough
		case "url.QueryEscape", "url.PathEscape", "r.FormValue":
			inserts[fset.Position(n.Pos()).Offset] += "viaWrapper("
			inserts[fset.Position(n.End()).Offset] += ")"
		}
	}
	for _, at := range slices.Backward(slices.Sorted(maps.Keys(inserts))) {
		source = source[:at] + inserts[at] + source[at:]
	}
	return file.Name.Name, source
}

// addWrapped adds a copy of a package for each wrapper, and one with none, unless it imports other fixtures.
func addWrapped(t *testing.T, contents files, folder string) {
	names, err := filepath.Glob(filepath.Join(folder, "*.go"))
	check(t, err)
	added := files{}
	for _, name := range names {
		source, err := os.ReadFile(name)
		check(t, err)
		if regexp.MustCompile(`(?m)^(import )?\s*(\w+ )?"(lib|\w+\.\w+)/`).Match(source) {
			return
		}
		if strings.HasSuffix(name, "_test.go") {
			continue
		}
		name = path.Join(filepath.Base(filepath.Dir(folder))+"-"+filepath.Base(folder), filepath.Base(name))
		pkg, edited := wrapped(t, string(source))
		added["none/"+name] = string(source)
		for way, body := range wrappers {
			added[way+"/"+name] = edited
			added[path.Join(way, path.Dir(name), "wrapper.go")] = wrapperFile(pkg, body)
		}
	}
	maps.Copy(contents, added)
}

func wrapperFile(pkg, body string) string {
	source := "package " + pkg + "\n"
	for _, imported := range []string{"maps", "reflect", "slices", "strings", "sync", "sync/atomic", "unicode/utf8"} {
		if strings.Contains(body, path.Base(imported)+".") {
			source += "import " + strconv.Quote(imported) + "\n"
		}
	}
	return source + "func viaWrapper(s string) string {\n" + body + "\n}\n"
}

func TestVerdictsSurviveRefactoring(t *testing.T) {
	folders, err := filepath.Glob(*fixtureFolders)
	check(t, err)
	contents := files{"go.mod": goMod}
	for _, folder := range folders {
		addWrapped(t, contents, folder)
	}
	verdicts := map[string][]string{}
	for _, f := range newModule(t, contents).vet(t, "./...") {
		way, file, _ := strings.Cut(f.file, "/")
		verdicts[way] = append(verdicts[way], fmt.Sprintf("%s:%d: %s", file, f.line, f.Rule))
	}
	for way := range wrappers {
		for _, verdict := range slices.Concat(verdicts["none"], verdicts[way]) {
			if was, is := slices.Contains(verdicts["none"], verdict), slices.Contains(verdicts[way], verdict); was != is {
				t.Errorf("%s: %s: reported %t before and %t after", way, verdict, was, is)
			}
		}
	}
	if t.Logf("%d findings, under %d wrappers", len(verdicts["none"]), len(wrappers)); len(verdicts["none"]) == 0 {
		t.Error("no fixture has a finding")
	}
}
