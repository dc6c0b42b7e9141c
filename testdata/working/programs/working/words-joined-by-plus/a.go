// The words of the search are joined with "+", which the receiver reads as spaces.
// Escaping the joined text makes them literal plus signs.
package a

import (
	"net/http"
	"strings"
)

func Go(r *http.Request) (*http.Request, error) {
	terms := strings.Join(strings.Fields(r.FormValue("q")), "+")
	return http.NewRequest("GET", "https://x.example/s?q="+terms, nil)
}
