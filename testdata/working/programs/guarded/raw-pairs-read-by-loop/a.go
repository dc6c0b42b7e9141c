// The value is sent bare in the query; the reader scans the raw pairs by key without decoding.
// Escaping only the writer hands the reader "%3A".
package a

import (
	"errors"
	"net/http"
	"strings"
	"time"
)

func Link(at time.Time) string { return "https://x.example/feed?since=" + at.Format(time.RFC3339) }
func Since(r *http.Request) (time.Time, error) {
	for _, pair := range strings.Split(r.URL.RawQuery, "&") {
		if k, v, _ := strings.Cut(pair, "="); k == "since" {
			return time.Parse(time.RFC3339, v)
		}
	}
	return time.Time{}, errors.New("no time")
}
