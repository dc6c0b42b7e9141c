// The request is built from a template, and its placeholder is filled in RawQuery from a built key.
// Mending the constant leaves the placeholder unfilled.
package a

import (
	"net/http"
	"net/url"
	"strings"
)

func Request(vars map[string]string) (*http.Request, error) {
	r, err := http.NewRequest("GET", "https://x.example/s?user=%USER%", nil)
	if err != nil {
		return nil, err
	}
	for k, v := range vars {
		r.URL.RawQuery = strings.ReplaceAll(r.URL.RawQuery, "%"+k+"%", url.QueryEscape(v))
	}
	return r, nil
}
