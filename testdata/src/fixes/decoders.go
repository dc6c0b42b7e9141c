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
