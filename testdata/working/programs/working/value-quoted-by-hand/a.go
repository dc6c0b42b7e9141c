// The caller's text is wrapped in quotes that are written as %22 before it joins the URL.
// Escaping the wrapped text sends %2522.
package a

import (
	"net/http"
)

func phrase(s string) string { return "%22" + s + "%22" }
func Exact(r *http.Request) (*http.Request, error) {
	return http.NewRequest("GET", "https://x.example/s?q="+phrase(r.FormValue("q")), nil)
}
