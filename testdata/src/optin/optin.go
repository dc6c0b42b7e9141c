// Package optin has the faults of the rules that are off by default.
package optin

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
)

func input(base, name string, n int) {
	http.Get(base + "/users/" + name) // want `name, in unused code, is not escaped for a path segment.*unescaped-input`
	http.Get(fmt.Sprintf("%s/users/%d", base, n))
}

func stale(u *url.URL) *url.URL {
	u.Path = strings.TrimPrefix(u.Path, "/api") // want `stale-rawpath`
	return u
}

func inStep(u *url.URL) *url.URL {
	u.Path, u.RawPath = "/api"+u.Path, "/api"+u.EscapedPath()
	return u
}

func dropped(s string) string {
	plain, _ := url.QueryUnescape(s) // want `ignored-unescape-error`
	return plain
}

func switchedOff(s string) { http.Get("/a/" + url.QueryEscape(s)) }
