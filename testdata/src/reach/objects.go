package reach

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"strings"
)

type bucket struct{ name string }

func newBucket(name string) *bucket { return &bucket{url.QueryEscape(name)} } // want `wrong-escape`

func (b *bucket) List() { http.Get("/buckets/" + b.name) }

// The stores to label disagree, so nothing is known of it.
type tag struct{ label string }

func (t *tag) SetPlain(s string)   { t.label = s }
func (t *tag) SetEscaped(s string) { t.label = url.PathEscape(s) } // why: lost (stored)
func (t *tag) Query() string       { return url.Values{"k": {t.label}}.Encode() } // why: right

var escape = url.PathEscape // want `for a query value`

func viaVariable(s string) { http.Get("/a?k=" + escape(s)) }

type encoder interface{ encode(string) string }

type forPath struct{}
type forQuery struct{}

func (forPath) encode(s string) string  { return url.PathEscape(s) } // why: right
func (forQuery) encode(s string) string { return url.QueryEscape(s) } // why: right

func get(prefix string, e encoder, s string) { http.Get(prefix + e.encode(s)) }

func eachItsOwn(s string) {
	get("/a/", forPath{}, s)
	get("/a?k=", forQuery{}, s)
}

func formValue(s string) string { return url.QueryEscape(s) } // why: right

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

func tableRows(s string) { // why: right
	for _, row := range []struct{ prefix, value string }{{"/a/", url.PathEscape(s)}, {"/a?k=", url.QueryEscape(s)}} {
		http.Get(row.prefix + row.value)
	}
}

type wire string

func encodeAny(v any) string {
	if w, ok := v.(wire); ok {
		return string(w)
	}
	return url.PathEscape(fmt.Sprint(v))
}

func typeSaysEscaped(s string) {
	http.Get("/a/" + encodeAny(wire(url.PathEscape(s))))
	http.Get("/a/" + encodeAny(url.PathEscape(s))) // want `double-escape`
}

var styles = []struct {
	prefix string
	escape func(string) string
}{{"/a/", url.PathEscape}, {"/a?k=", url.QueryEscape}}

func sharedTable(s string) { // why: lost (unknown origin)
	for _, style := range styles {
		http.Get(style.prefix + style.escape(s))
	}
}

type options struct{ root, path string }

func resolve(root string, o options) {
	if o.root != "" {
		root = o.root
	}
	url.Parse(root + o.path)
}

func defaultRoot(root, s string) { resolve(root, options{path: url.PathEscape(s) + "/x"}) } // why: right

var again func(string) string

func init() { again = func(s string) string { return again(strconv.Quote(s)) } }

func neverEnds(s string) { http.Get("/a/" + url.PathEscape(s) + again(s)) } // why: lost (unknown origin), right

func sloppy(s string) string { return url.QueryEscape(s) } // want `wrong-escape`

// The helper is right for one caller, but wrong for too many to blame each.
func mostCallers(s string) {
	http.Get("/a?k=" + sloppy(s))
	http.Get("/a/" + sloppy(s))
	http.Get("/b/" + sloppy(s))
	http.Get("/c/" + sloppy(s))
	http.Get("/d/" + sloppy(s))
}
