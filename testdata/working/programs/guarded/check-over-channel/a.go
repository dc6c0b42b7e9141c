// Decoded text is queued for a scanner that counts suspicious requests.
// Removing the decoder hides doubly escaped attacks from it.
package a

import (
	"net/http"
	"net/url"
	"strings"
)

var queue = make(chan string, 4)

func Observe(r *http.Request) {
	s, _ := url.QueryUnescape(r.URL.Query().Get("text"))
	queue <- s
}
func Scan() int {
	switch s := <-queue; {
	case strings.Contains(s, "' OR"):
		return 1
	}
	return 0
}
