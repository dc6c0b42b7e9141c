package driver

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"golang.org/x/mod/module"
	"golang.org/x/mod/zip"
	"golang.org/x/tools/go/analysis"

	"github.com/urlencvet/urlencvet/analyzer"
	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/target"
	"github.com/urlencvet/urlencvet/internal/outcome"
)

const imports = "import (\n\"net/http\"\n\"net/url\"\n)\nvar _, _ = http.Get, url.Parse\n"

func escaping(header, decl string) (forms []string) {
	for _, escaper := range []string{"url.QueryEscape", "url.PathEscape", "string"} {
		forms = append(forms, header+"\n"+imports+strings.ReplaceAll(decl, "ESCAPE", escaper)+"\n")
	}
	return forms
}

// forms holds what each file of a module can be edited into. An empty one is no file.
var forms = map[string][]string{
	"go.mod": {
		"module example.com/m\ngo 1.26\nrequire example.com/dep v1.0.0\n", "module example.com/m\ngo 1.26\nrequire example.com/dep v1.1.0\n",
		"module example.com/m\ngo 1.26\nrequire example.com/dep v1.0.0\nreplace example.com/dep => ./_dep\n",
	},
	"_dep/go.mod":  {"module example.com/dep\ngo 1.26\n"},
	"_dep/dep.go":  escaping("package dep", "func Escape(s string) string { return ESCAPE(s) }"),
	"deep/deep.go": escaping("package deep", "type Codec struct{}\nfunc (Codec) Escape(s string) string { return ESCAPE(s) }"),
	"deep/base.go": {"package deep\nconst Base = `https://h/items/`\n", "package deep\nconst Base = `https://h/?q=`\n"},
	"lib/codec.go": {"package lib\nimport \"example.com/m/deep\"\nconst Base = deep.Base\nfunc Codec() deep.Codec { return deep.Codec{} }\n"},
	"lib/lib.go": slices.Concat(
		escaping("package lib", "func Escape(s string) string { return ESCAPE(s) }"),
		escaping("package lib", "//urlencvet:contract result=escaped:query-value\nfunc Escape(s string) string { return ESCAPE(s) }"),
		[]string{"package lib\nfunc Escape(s string) string { unused := 1; return s }\n", "package lib\nfunc Escape(s string) string { return 1 }\n"}),
	"app/app.go": {"package app\nimport (\n\"net/http\"\n\"example.com/dep\"\n\"example.com/m/lib\"\n)\nfunc Get(s string) {\n" +
		"http.Get(lib.Base + lib.Escape(s))\nhttp.Get(lib.Base + lib.Codec().Escape(s))\nhttp.Get(lib.Base + dep.Escape(s))\n}\n"},
	"app/own.go":       escaping("package app", "func escape(s string) string { return ESCAPE(s) }\nfunc Own(s string) { http.Get(`https://h/a/` + escape(s)) }"),
	"app/own_plan9.go": {"", "package app\n", "package app\nvar other = escape(``)\n"},
	"app/own_test.go":  append(escaping("package app", "func fetch(s string) { http.Get(`https://h/a/` + ESCAPE(s)) }"), "", "package app\nvar strings = 1\n"),
	"app/tagged.go":    append(escaping("//go:build extra\n\npackage app", "func Extra(s string) { http.Get(`https://h/a/` + ESCAPE(s)) }"), ""),
}

var (
	analyzerFlags = [][]string{nil, {"-enable=all"}, {"-tests"}, {"-contract=example.com/m/lib.Escape result=escaped:segment"}}
	buildFlags    = [][]string{nil, {"-tags=extra"}}
)

// A lab is a module in the first of its forms, with a proxy for its dependency and a cache.
type lab struct {
	*testing.T
	dir   string
	cache *Cache

	isEager bool // the analyzer asks for facts as under go vet
}

func newLab(t *testing.T) lab {
	l := lab{T: t, dir: t.TempDir()}
	proxy := t.TempDir()
	for i, version := range []string{"v1.0.0", "v1.1.0"} {
		l.write("_dep/go.mod", forms["_dep/go.mod"][0])
		l.write("_dep/dep.go", forms["_dep/dep.go"][i])
		var archive strings.Builder
		l.must(zip.CreateFromDir(&archive, module.Version{Path: "example.com/dep", Version: version}, filepath.Join(l.dir, "_dep")))
		served := lab{T: t, dir: filepath.Join(proxy, "example.com/dep/@v")}
		served.write(version+".zip", archive.String())
		served.write(version+".mod", forms["_dep/go.mod"][0])
		served.write(version+".info", fmt.Sprintf(`{"Version": %q}`, version))
	}
	for name, all := range forms {
		l.write(name, all[0])
	}
	t.Setenv("GOPROXY", "file:///"+strings.TrimPrefix(filepath.ToSlash(proxy), "/"))
	t.Setenv("GOSUMDB", "off")
	t.Setenv("GOFLAGS", "-mod=mod -modcacherw")
	t.Setenv("GOMODCACHE", t.TempDir())
	t.Setenv("URLENCVET_CACHE", t.TempDir())
	l.cache = OpenCache()
	return l
}

func (l lab) must(err error) {
	l.Helper()
	if err != nil {
		l.Fatal(err)
	}
}

func (l lab) write(name, content string) {
	name = filepath.Join(l.dir, name)
	l.must(os.MkdirAll(filepath.Dir(name), 0o777))
	l.must(os.WriteFile(name, []byte(content), 0o666))
	if content == "" {
		l.must(os.Remove(name))
	}
}

// check calls visit for each package that is analysed.
func (l lab) check(c Checker, visit func(path string)) Result {
	a, err := analyzer.New(analyzer.Config{})
	l.must(err)
	l.must(a.Flags.Parse(c.AnalyzerFlags))
	run, turn := a.Run, new(sync.Mutex)
	a.Run = func(pass *analysis.Pass) (any, error) {
		func() {
			turn.Lock()
			defer turn.Unlock()
			visit(pass.Pkg.Path())
		}()
		if wishes := outcome.WishesFor(pass); l.isEager {
			wishes.Survey = nil
			outcome.Wish(pass, wishes)
		}
		return run(pass)
	}
	c.Analyzer, c.Tests, c.OnPackage = a, slices.Contains(c.AnalyzerFlags, "-tests"), func() {}
	targets, err := target.Resolve([]string{l.dir + "/..."}, nil)
	l.must(err)
	result, err := c.Check(l.Context(), targets)
	l.must(err)
	return result
}

// analysed also returns the names of those packages.
func (l lab) analysed(c Checker) (Result, string) {
	var names []string
	result := l.check(c, func(path string) { names = append(names, filepath.Base(path)) })
	return result, strings.Join(slices.Sorted(slices.Values(names)), " ")
}

func pick[T any](r *rand.Rand, from []T) T { return from[r.IntN(len(from))] }

func TestCachedRunEqualsUncachedAfterRandomEdits(t *testing.T) {
	l, seed := newLab(t), rand.Uint64()
	r, names, outcomes := rand.New(rand.NewPCG(seed, 0)), slices.Sorted(maps.Keys(forms)), map[string]bool{}
	var c Checker
	for step := range 40 {
		name := pick(r, names)
		l.write(name, pick(r, forms[name]))
		if r.IntN(8) == 0 {
			c = Checker{AnalyzerFlags: pick(r, analyzerFlags), BuildFlags: pick(r, buildFlags)}
		}
		cached := c
		cached.Cache = l.cache
		got, want := l.check(cached, func(string) {}), l.check(c, func(string) {})
		if !reflect.DeepEqual(got, want) {
			t.Fatalf("seed %d, step %d, after an edit of %s: the cache gives\n%+v\nwant\n%+v", seed, step, name, got, want)
		}
		outcomes[fmt.Sprint(want.Problems, len(want.Findings))] = true
	}
	if len(outcomes) < 2 {
		t.Errorf("seed %d: the edits changed nothing: %v", seed, outcomes)
	}
}

func TestAnEditStopsWhereNothingChanges(t *testing.T) {
	l := newLab(t)
	deep := forms["deep/deep.go"]
	for _, step := range []struct{ content, want string }{
		{deep[0], "app deep dep lib"},
		{deep[0], ""},
		{strings.Replace(deep[0], "{ return", "{\n// a comment\nprintln()\nreturn", 1), "deep"},
		{deep[1], "app deep"},
		{deep[1] + "type Added int\n", "app deep lib"},
	} {
		l.write("deep/deep.go", step.content)
		if _, got := l.analysed(Checker{Cache: l.cache}); got != step.want {
			t.Errorf("analysed %q, want %q, for\n%s", got, step.want, step.content)
		}
	}
}

func TestOtherCommandsReuseTheResultsOfACheck(t *testing.T) {
	l := newLab(t)
	l.analysed(Checker{Cache: l.cache})
	if _, got := l.analysed(Checker{Cache: l.cache, AnalyzerFlags: []string{"-enable=all"}}); got != "app deep lib" {
		t.Errorf("other rules analysed %q, want only the module's own", got)
	}
	l.dir = filepath.Join(l.dir, "app")
	if _, got := l.analysed(Checker{Cache: l.cache, Explains: true}); got != "app" {
		t.Errorf("why analysed %q, want only the package that it is asked about", got)
	}
}

func TestAPanicIsAProblemOfItsPackage(t *testing.T) {
	l := newLab(t)
	l.write("faulty/a.go", "package faulty\n")
	result := l.check(Checker{}, func(path string) {
		if path == "example.com/m/faulty" {
			panic("out of range")
		}
	})
	if len(result.Problems) != 1 || !strings.HasPrefix(result.Problems[0], "example.com/m/faulty: not checked") || len(result.Findings) != 4 {
		t.Errorf("got the problems %q and %d findings, want one about faulty, and 4", result.Problems, len(result.Findings))
	}
}
