// Each tag is escaped so that its commas differ from the separator, then the list is one value.
// Removing the inner escaper splits "a,b" in two.
package a

import (
	"net/http"
	"net/url"
	"strings"
)

func Link(tags []string) string {
	var parts []string
	for _, t := range tags {
		parts = append(parts, url.QueryEscape(t))
	}
	return "https://x.example/s?" + url.Values{"tags": {strings.Join(parts, ",")}}.Encode()
}
func Tags(r *http.Request) (out []string) {
	for _, p := range strings.Split(r.FormValue("tags"), ",") {
		s, _ := url.QueryUnescape(p)
		out = append(out, s)
	}
	return out
}
