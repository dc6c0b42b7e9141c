// Package reach carries a query-escaped name to a path in many ways.
package reach

import (
	"bytes"
	"errors"
	"fmt"
	"iter"
	"net/http"
	"net/url"
	"strings"
)

func indexedVerbs(a, b string) {
	http.Get(fmt.Sprintf("/a/%[2]s?k=%[1]s", url.QueryEscape(a), url.PathEscape(b)))
	http.Get(fmt.Sprintf("/a/%*d/%s", 3, 1, url.QueryEscape(a))) // want `wrong-escape`
}

func buffer(s string, tags []string) {
	var b bytes.Buffer
	fmt.Fprintf(&b, "/a/%s", url.QueryEscape(s)) // want `wrong-escape`
	for i, tag := range tags {
		if i == 0 {
			b.WriteByte('?')
		} else {
			b.WriteByte('&')
		}
		b.WriteString("tag=" + url.QueryEscape(tag))
	}
	http.Get(b.String())
}

func byteSlice(s string) {
	b := append([]byte("/a"), '/')
	http.Get(string(append(b, url.QueryEscape(s)...))) // want `wrong-escape`
}

func everyElement(r *http.Request) { // why: right
	parts := strings.Split(r.URL.Path, "/")
	for i, part := range parts {
		parts[i] = url.PathEscape(part)
	}
	http.Get("https://h.example/" + strings.Join(parts, "/"))
}

func mapEntries(s string) { // why: right
	m := map[string]string{"segment": url.PathEscape(s), "value": url.QueryEscape(s)}
	http.Get("/a/" + m["segment"] + "?k=" + m["value"])
}

func template(s string) {
	http.Get(strings.ReplaceAll("/users/{name}/keys", "{name}", url.QueryEscape(s))) // want `wrong-escape`
}

func captured(s string) {
	route := "/a"
	add := func(part string) { route += "/" + part }
	add(url.QueryEscape(s)) // want `wrong-escape`
	http.Get(route)
}

func each(names []string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, name := range names {
			if !yield(url.QueryEscape(name)) { // want `wrong-escape`
				return
			}
		}
	}
}

func iterated(names []string) {
	for name := range each(names) {
		http.Get("/a/" + name)
	}
}

func descend(route string, rest []string) string {
	if len(rest) == 0 {
		return route
	}
	return descend(route+"/"+url.QueryEscape(rest[0]), rest[1:]) // want `wrong-escape`
}

func recursive(names []string) { http.Get(descend("/tree", names)) }

func prefix(ok bool) (string, error) {
	if !ok {
		return "", errors.New("no prefix")
	}
	return "/find?dir=", nil
}

func afterFailure(s string, ok bool) { // why: right
	p, _ := prefix(ok)
	http.Get(p + "/a/" + url.QueryEscape(s))
}
