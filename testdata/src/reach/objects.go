package reach

import (
	"encoding/json"
	"net/http"
	"net/url"
	"strings"
)

type bucket struct{ name string }

func newBucket(name string) *bucket { return &bucket{url.QueryEscape(name)} } // want `wrong-escape`

func (b *bucket) List() { http.Get("/buckets/" + b.name) }

// The stores to label disagree, so nothing is known of it.
type tag struct{ label string }

func (t *tag) SetPlain(s string)   { t.label = s }
func (t *tag) SetEscaped(s string) { t.label = url.PathEscape(s) }
func (t *tag) Query() string       { return url.Values{"k": {t.label}}.Encode() }

var escape = url.PathEscape // want `in a query value`

func viaVariable(s string) { http.Get("/a?k=" + escape(s)) }

type encoder interface{ encode(string) string }

type forPath struct{}
type forQuery struct{}

func (forPath) encode(s string) string  { return url.PathEscape(s) }
func (forQuery) encode(s string) string { return url.QueryEscape(s) }

func get(prefix string, e encoder, s string) { http.Get(prefix + e.encode(s)) }

func eachItsOwn(s string) {
	get("/a/", forPath{}, s)
	get("/a?k=", forQuery{}, s)
}

func formValue(s string) string { return url.QueryEscape(s) }

// The helper is right for one caller, so the other is blamed.
func mixedCallers(s string) {
	http.Get("/a?k=" + formValue(s))
	http.Get("/a/" + formValue(s)) // want `wrong-escape`
}

func segment(s string) string { return url.QueryEscape(s) } // want `wrong-escape`

// The helper is wrong for all, which is one finding.
func manyCallers(s string) {
	http.Get("/a/" + segment(s))
	http.Get("/b/" + segment(s))
}

func unmarshalled(data []byte) {
	var msg struct{ Name string }
	json.Unmarshal(data, &msg)
	http.Get("/a/" + url.QueryEscape(msg.Name)) // want `wrong-escape`
}

func rewritten(r *http.Request, pairs []string, rule string) {
	pairs = append(pairs, "$1", r.URL.EscapedPath())
	r.URL.Path = strings.NewReplacer(pairs...).Replace(rule) // want `double-escape`
}
