// The escaped value is read back out of url.Values into a raw header line.
// Removing the escaper lets a newline start another header.
package a

import (
	"net/http"
	"net/url"
)

func Frame(user string) string {
	q := url.Values{}
	q.Set("user", url.QueryEscape(user))
	r, _ := http.NewRequest("GET", "https://x.example/a?"+q.Encode(), nil)
	return "GET " + r.URL.RequestURI() + " HTTP/1.1\r\nX-User: " + q.Get("user") + "\r\n"
}
