// Package structure escapes whole URLs, routes and queries.
package structure

import (
	"fmt"
	"net/http"
	"net/url"
)

func whole(address string) {
	http.Get(url.QueryEscape(address)) // want `url.QueryEscape\(address\) escapes a whole URL \(passed to http.Get\): "https://example.com/a" is sent as "https%3A%2F%2Fexample.com%2Fa".*escaped-structure`
}

func route(base string, id int) {
	http.Get(base + "/" + url.PathEscape(fmt.Sprintf("teams/%d/members", id))) // want `escapes a whole route`
}

func query(u *url.URL, v url.Values) {
	u.RawQuery = url.QueryEscape(v.Encode()) // want `escapes a whole query`
}

func oneSegment(group, project string) { // why: right
	http.Get("https://h.example/projects/" + url.PathEscape(group+"/"+project))
}

func throughProxy(id string) { // why: lost (unknown origin), right
	http.Get("https://proxy.example/" + url.PathEscape("https://h.example/items/"+id))
}
