// A middleware passes the twice-decoded text to the next handler in a request header.
// Removing the decoder blinds the handler's check.
package a

import (
	"net/http"
	"net/url"
	"strings"
)

func Normalize(r *http.Request) {
	s, _ := url.QueryUnescape(r.FormValue("text"))
	r.Header.Set("X-Normal", s)
}
func Hostile(r *http.Request) bool { return strings.Contains(r.Header.Get("X-Normal"), "<") }
