// The constant with a raw space is a request URL, and its query is later mended in RawQuery.
// Mending the constant as well escapes the space twice.
package a

import (
	"net/http"
	"net/url"
	"strings"
)

func Report() (*http.Request, error) {
	r, err := http.NewRequest("GET", "https://x.example/sql?q=select 1", nil)
	if err != nil {
		return nil, err
	}
	k, v, _ := strings.Cut(r.URL.RawQuery, "=")
	r.URL.RawQuery = k + "=" + url.QueryEscape(v)
	return r, nil
}
