package e2e

import (
	"fmt"
	"path"
	"strings"
	"testing"
)

// A shape is a kind of generated code that tends to blow up an analysis.
// Text escaped by ESCAPE flows through all of it and lands in a path.
type shape struct {
	name  string
	size  int // far above real code
	decls func(n int) string
}

// repeat joins line for i from 1 to n, with $i, $prev and $next filled in.
func repeat(n int, line string) string {
	var b strings.Builder
	for i := 1; i <= n; i++ {
		b.WriteString(strings.NewReplacer("$i", fmt.Sprint(i), "$prev", fmt.Sprint(i-1), "$next", fmt.Sprint(i+1)).Replace(line))
	}
	return b.String()
}

// link wraps statements that add to the URL s.
func link(body string) string {
	return "func Link(v string, k int) string {\ns := \"https://api.example/items/\"\n" + body + "\nreturn s\n}\n"
}

const escapingLeaf = "func f0(s string) string { return ESCAPE(s) }\n"

var shapes = []shape{
	{"concatenation", 5000, func(n int) string {
		return link(`s += "all"` + repeat(n/2, " +\n\"/p$i/\" + ESCAPE(v)"))
	}},
	{"doubling", 10000, func(n int) string {
		return link("t := \"/\" + ESCAPE(v)\n" + repeat(n, "t = t + t\n") + "s += t")
	}},
	{"branches", 3000, func(n int) string {
		return link(repeat(n, "if k%$i == 0 { s += \"/a$i/\" + ESCAPE(v) } else { s += \"/b$i\" }\n"))
	}},
	{"loops", 200, func(n int) string {
		return link(repeat(n, "for range k {\ns += \"/l$i/\" + ESCAPE(v)\n") + repeat(n, "}\n"))
	}},
	{"wrappers", 10000, func(n int) string {
		return escapingLeaf + repeat(n, "func f$i(s string) string { return f$prev(s) }\n") + link(fmt.Sprintf("s += f%d(v)", n))
	}},
	{"twice", 3000, func(n int) string {
		return escapingLeaf + repeat(n, "func f$i(s string) string { return f$prev(s) + \"/\" + f$prev(s) }\n") + link(fmt.Sprintf("s += f%d(v)", n))
	}},
	{"recursion", 3000, func(n int) string {
		ring := repeat(n, "func f$i(s string, k int) string {\nif k == 0 { return ESCAPE(s) }\nreturn \"r$i/\" + f$prev(s, k-1)\n}\n")
		return ring + fmt.Sprintf("func f0(s string, k int) string { return f%d(s, k) }\n", n) + link("s += f0(v, k)")
	}},
	{"functions", 10000, func(n int) string {
		return repeat(n, "func Link$i(v string) string { return \"https://api.example/r$i/\" + ESCAPE(v) }\n")
	}},
	{"cases", 20000, giantSwitch},
	{"constant", 3 << 20, func(n int) string {
		const unit = "/some%20words"
		return fmt.Sprintf("const blob = %q\n", strings.Repeat(unit, n/len(unit))) + link(`s += ESCAPE(v) + blob + "/" + ESCAPE(v)`)
	}},
	{"ring", 3000, func(n int) string {
		ring := repeat(n, "func f$i(v string, d int) string {\nif d == 0 { return ESCAPE(v) }\nreturn f$next(v, d-1) + \"/\" + f$prev(v, d-1)\n}\n")
		ends := "func f0(v string, d int) string { return f%d(v, d) }\nfunc f%d(v string, d int) string { return f1(v, d) }\n"
		return ring + fmt.Sprintf(ends, n, n+1) + link("s += f1(v, k)")
	}},
	{"callers", 2000, func(n int) string {
		return escapingLeaf + repeat(n, "func Link$i(v string) string { return \"https://api.example/r$i/\" + f0(v) }\n")
	}},
	{"decoders", 1000, func(n int) string {
		const decoder = "func Name$i(u *url.URL) (string, error) {\ns, err := url.PathUnescape(u.READ)\nif err != nil { return \"\", err }\nreturn s, nil\n}\n"
		return repeat(n, decoder)
	}},
	{"interfaces", 400, func(n int) string {
		api := "type API# interface {\n" + repeat(n, "Link#_$i(v string) string\n") + "}\ntype client# struct{}\n" +
			repeat(n, "func (client#) Link#_$i(v string) string { return \"https://api.example/r$i/\" + ESCAPE(v) }\n")
		return repeat(20, strings.ReplaceAll(api, "#", "x$i"))
	}},
	{"directives", 2000, func(n int) string {
		const method = "func (c *C) G$i(v string) {\nc.do(\"/a$i/\" + ESCAPE(v)) //urlencvet:ignore wrong-escape,unused-ignore old\n}\n"
		return "type C struct{ base string }\nfunc (c *C) do(route string) { url.Parse(c.base + route) }\n" + repeat(n, method)
	}},
	{"helpers", 2000, func(n int) string {
		const request = "func get(route string) { url.Parse(\"https://api.example\" + route) }\n"
		return escapingLeaf + request + repeat(n, "func Get$i(v string) {\nget(\"/r$i/\" + f0(v))\nget(\"/?k$i=\" + QUERY(v))\n}\n")
	}},
	{"fields", 3000, func(n int) string {
		return "type Record struct {\n" + repeat(n, "f$i string\n") + "}\n" +
			"func NewRecord(v string) *Record {\nreturn &Record{\n" + repeat(n, "f$i: ESCAPE(v),\n") + "}\n}\n" +
			link("r := NewRecord(v)\n"+repeat(n, "s += \"/\" + r.f$i\n"))
	}},
}

func giantSwitch(n int) string {
	return link("switch k {\n" + repeat(n, "case $i:\ns += \"c$i/\" + ESCAPE(v)\n") + "}")
}

const (
	rightEscaper = "url.PathEscape"
	wrongEscaper = "url.QueryEscape"

	ordinaryBug = `func Ordinary(name string) string { return "https://api.example/users/" + url.QueryEscape(name) }`
)

// pathFor holds what a decoder is given in the right and in the wrong program.
var pathFor = map[string]string{rightEscaper: "RawPath", wrongEscaper: "Path"}

// inQuery holds what each writes in a query. The wrong one uses its helper there too, which is then blamed caller by caller.
var inQuery = map[string]string{rightEscaper: "url.QueryEscape", wrongEscaper: "f0"}

// addGrown adds a package with decls in shape.go and an ordinary bug in bug.go.
func addGrown(contents files, dir, decls, escaper string) {
	const header = "package grown\n\nimport \"net/url\"\n\n"
	contents[path.Join(dir, "shape.go")] = header + strings.NewReplacer("ESCAPE", escaper, "READ", pathFor[escaper], "QUERY", inQuery[escaper]).Replace(decls)
	contents[path.Join(dir, "bug.go")] = header + ordinaryBug + "\n"
}

func requireOrdinaryBug(t testing.TB, dir string, found map[string][]finding) {
	t.Helper()
	if got := found[path.Join(dir, "bug.go")]; len(got) != 1 || got[0].Rule != "wrong-escape" {
		t.Errorf("%s: the ordinary bug got %v, want one wrong-escape", dir, got)
	}
}

// TestGrowth takes each shape at a tenth of its size, with the right escaper
// and with the wrong one. A value past the analyzer's bounds is unknown, so the
// wrong one may go unreported, but the right one is never blamed.
func TestGrowth(t *testing.T) {
	contents := files{"go.mod": goMod}
	for _, s := range shapes {
		decls := s.decls(s.size / 10)
		addGrown(contents, s.name+"/right", decls, rightEscaper)
		addGrown(contents, s.name+"/wrong", decls, wrongEscaper)
	}
	found := byFile(newModule(t, contents).vet(t, "./..."))
	for _, s := range shapes {
		requireOrdinaryBug(t, s.name+"/right", found)
		requireOrdinaryBug(t, s.name+"/wrong", found)
		for _, f := range found[s.name+"/right/shape.go"] {
			if f.Rule != "too-large" {
				t.Errorf("false alarm: %s", f)
				break
			}
		}
	}
}

func TestTooLarge(t *testing.T) {
	decls := giantSwitch(20000)
	contents := files{"go.mod": goMod}
	addGrown(contents, "escaping", decls, wrongEscaper)
	addGrown(contents, "plain", decls+"var Home url.URL\n", "string")
	found := byFile(newModule(t, contents).vet(t, "./..."))

	requireOrdinaryBug(t, "escaping", found)
	if got := found["escaping/shape.go"]; len(got) != 1 || got[0].Rule != "too-large" {
		t.Errorf("a giant function that escapes got %d findings, want one too-large: %.500s", len(got), fmt.Sprint(got))
	}
	requireOrdinaryBug(t, "plain", found)
	if got := found["plain/shape.go"]; len(got) > 0 {
		t.Errorf("a giant function that does not escape got %s", got[0])
	}
}
