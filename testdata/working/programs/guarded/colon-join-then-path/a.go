// Owner and label are joined by ":" through strings.Join into one segment.
// PathEscape keeps ":", so an owner with a colon shifts the split.
package a

import (
	"net/http"
	"net/url"
	"strings"
)

func Link(owner, label string) (*http.Request, error) {
	seg := strings.Join([]string{url.QueryEscape(owner), url.QueryEscape(label)}, ":")
	return http.NewRequest("GET", "https://x.example/labels/"+seg, nil)
}
