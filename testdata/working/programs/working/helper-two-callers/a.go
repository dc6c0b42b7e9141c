// One caller passes decoded text, another passes text it has already escaped.
// An escaper added inside the helper doubles the second.
package a

import (
	"net/http"
)

func search(q string) (*http.Request, error) {
	return http.NewRequest("GET", "https://x.example/s?q="+q, nil)
}
func FromForm(r *http.Request) (*http.Request, error) { return search(r.FormValue("q")) }
func Popular() (*http.Request, error)                 { return search("green+tea") }
