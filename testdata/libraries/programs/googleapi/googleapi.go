// Package googleapi fills a template as Google's generated clients do.
package googleapi

import (
	"net/url"
	"path"

	"google.golang.org/api/googleapi"
)

func Faulty(value string) (string, error) {
	return get(url.PathEscape(value)) // want double-escape
}

func Sound(value string) (string, error) { return get(value) }

func get(name string) (string, error) {
	u := &url.URL{Path: "/items/{name}"}
	googleapi.Expand(u, map[string]string{"name": name})
	return url.PathUnescape(path.Base(u.EscapedPath()))
}
