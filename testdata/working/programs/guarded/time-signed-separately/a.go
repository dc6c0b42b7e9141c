// The expiry goes bare into the query, and a second copy of that query is signed.
// Escaping only the link's copy breaks verification over RawQuery.
package a

import (
	"crypto/sha256"
	"fmt"
	"net/http"
	"time"
)

func sum(s string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte("k"+s))) }
func Request(at time.Time) (*http.Request, error) {
	exp := at.Format(time.RFC3339)
	r, err := http.NewRequest("GET", "https://x.example/d?until="+exp, nil)
	if err == nil {
		r.Header.Set("X-Sig", sum("until="+exp))
	}
	return r, err
}
func Valid(r *http.Request) bool { return r.Header.Get("X-Sig") == sum(r.URL.RawQuery) }
