package e2e

import (
	"fmt"
	"testing"
)

// ordinary are the shapes that must meet no bound. Each has one sort of wrong escaper.
var ordinary = map[string]string{
	"helper":      "func get(route string, o []string) {\nu := \"https://h\" + route + \"?v=1\"\n" + optional + "http.Get(u)\n}\nfunc F(s string, o []string) { get(\"/a/\"+url.QueryEscape(s), o) }\n",
	"first":       "func F(s string, o []string) {\nu := \"https://h/a?s=\" + url.PathEscape(s)\n" + optional + "http.Get(u)\n}\n",
	"last":        "func F(s string, o []string) {\nu := \"https://h/a?v=1\"\n" + optional + "http.Get(u + \"&s=\" + url.PathEscape(s))\n}\n",
	"middle":      "func F(s string, o []string) {\nu := \"https://h/a?v=1\"\n" + optional + "if s != \"\" { u += \"&s=\" + url.PathEscape(s) }\n" + optional + "http.Get(u)\n}\n",
	"seventeenth": lastCase(16),
	"hundredth":   lastCase(99),
	"thousandth":  lastCase(999),
	"writers":     "type T struct{ id string }\n" + repeat(300, "func (t *T) Set$i(s string) { t.id = url.QueryEscape(s) }\n") + "func (t *T) Get() { http.Get(\"https://h/a/\" + t.id) }\n",
}

var optional = repeat(100, "if o[$i] != \"\" { u += \"&f$i=\" + url.QueryEscape(o[$i]) }\n")

func lastCase(n int) string {
	cases := repeat(n, "case $i:\nr = \"/k$i/\" + url.PathEscape(s)\n")
	return fmt.Sprintf("func F(s string, k int) {\nvar r string\nswitch k {\n%sdefault:\nr = \"/k/\" + url.QueryEscape(s)\n}\nhttp.Get(\"https://h\" + r)\n}\n", cases)
}

func TestOrdinaryCodeMeetsNoBound(t *testing.T) {
	contents := files{"go.mod": goMod}
	for name, decls := range ordinary {
		contents[name+"/a.go"] = "package a\n\nimport (\n\"net/http\"\n\"net/url\"\n)\n\n" + decls
	}
	found := byFile(newModule(t, contents).vet(t, "./..."))
	for name := range ordinary {
		if got := found[name+"/a.go"]; len(got) != 1 || got[0].Rule != "wrong-escape" {
			t.Errorf("%s: got %.300v, want one wrong-escape", name, fmt.Sprint(got))
		}
	}
}
