// The query is assembled from plain text, and spaces are mended afterwards over the whole URL.
// An escaper added inside must not be escaped again by that pass.
package a

import (
	"net/http"
	"strings"
)

var tidy = strings.NewReplacer("%", "%25", " ", "%20", "+", "%2B")

func Forward(r *http.Request) (*http.Request, error) {
	u := "https://x.example/s?q=" + r.FormValue("q")
	return http.NewRequest("GET", tidy.Replace(u), nil)
}
