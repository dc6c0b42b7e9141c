// The only use of the loop label is in the decoder's error branch.
// Deleting the branch leaves a label defined and not used.
package a

import (
	"net/http"
	"net/url"
)

func All(rs []*http.Request) (out []string) {
next:
	for _, r := range rs {
		for _, k := range []string{"a", "b"} {
			s, err := url.QueryUnescape(r.FormValue(k))
			if err != nil {
				continue next
			}
			out = append(out, s)
		}
	}
	return out
}
