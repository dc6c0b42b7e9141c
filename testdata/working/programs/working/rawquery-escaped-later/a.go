// A helper escapes every raw query value of a parsed URL just before sending.
// An escaper added at the join is applied twice.
package a

import (
	"net/http"
	"net/url"
	"strings"
)

func finish(u *url.URL) {
	k, v, _ := strings.Cut(u.RawQuery, "=")
	u.RawQuery = url.Values{k: {v}}.Encode()
}
func Forward(r *http.Request) (*url.URL, error) {
	u, err := url.Parse("https://x.example/s?q=" + r.FormValue("q"))
	if err == nil {
		finish(u)
	}
	return u, err
}
