// The receiver splits the escaped segment at "+" into words, and decodes each.
// PathEscape at the sender merges the words, and splits "C++".
package a

import (
	"net/http"
	"net/url"
	"strings"
)

func Link(words string) string { return "https://x.example/tagged/" + url.QueryEscape(words) }
func Words(r *http.Request) (out []string) {
	for _, w := range strings.Split(strings.TrimPrefix(r.URL.EscapedPath(), "/tagged/"), "+") {
		s, _ := url.PathUnescape(w)
		out = append(out, s)
	}
	return out
}
