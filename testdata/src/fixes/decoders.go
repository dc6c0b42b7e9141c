package fixes

import (
	"fmt"
	"net/http"
	"net/url"
)

func checked(r *http.Request) (string, error) {
	name, err := url.PathUnescape(r.URL.Path) // want `double-unescape`
	if err != nil {
		return "", fmt.Errorf("bad name: %w", err)
	}
	return name, nil
}

func returned(r *http.Request) (string, error) {
	return url.QueryUnescape(r.FormValue("k")) // want `double-unescape`
}

func wouldLoseAComment(r *http.Request) string {
	name := r.PathValue("name")
	if plain, err := url.PathUnescape(name); err == nil { // want `double-unescape`
		name = plain
	}
	return name
}

func sharingAnError(r *http.Request) (a, b string) {
	a, err := url.QueryUnescape(r.FormValue("a")) // want `double-unescape`
	if err != nil {
		return "", ""
	}
	b, err = url.QueryUnescape(r.FormValue("b")) // want `double-unescape`
	if err != nil {
		return "", ""
	}
	return a, b
}
