// The receiver takes "name@version" segments; the sender's escaper keeps a scope's "@" out of the way.
// PathEscape keeps "@", so the name is read as a version.
package a

import (
	"net/http"
	"net/url"
	"strings"
)

func Latest(name string) (*http.Request, error) {
	return http.NewRequest("GET", "https://reg.example/pkg/"+url.QueryEscape(name), nil)
}
func Parse(r *http.Request) (name, version string) {
	name, version, _ = strings.Cut(strings.TrimPrefix(r.URL.EscapedPath(), "/pkg/"), "@")
	name, _ = url.PathUnescape(name)
	return name, version
}
