// Package constants has escapes in formats, and malformed constant URLs.
package constants

import (
	"fmt"
	"log"
	"net/http"
	"net/url"
)

func escapedFormat(s string, n int) string {
	return fmt.Sprintf("/a?k="+url.QueryEscape(s)+"&n=%d", n) // want `is part of the format of fmt.Sprintf: "a\+b" becomes "a%2Bb", whose %2B is read as a verb.*escape-in-format`
}

func loggedFormat(r *http.Request) {
	log.Printf("got " + r.RequestURI) // want `format of log.Printf`
}

func constantFormat(id int) string {
	return fmt.Sprintf("/a%2Fb/%d", id) // want `"%2F" is read as a verb; write "%%2F"`
}

func widths(month int, share float64) string { return fmt.Sprintf("/a/%02d/%2f", month, share) }

func malformed(id string) {
	http.Get("https://h.example/100%")                // want `a % that is no escape \(passed to http.Get\): "100%" cannot be decoded; write "100%25".*malformed-url`
	http.Get("https://h.example/" + id + "?sort=a b") // want `a query has a raw space.*write "sort=a%20b"`
	http.Get("https://b%C3%BCcher.example/")          // want `a host name is percent-encoded.*write "xn--bcher-kva.example"`
	http.Get("http://[fe80::1%25en0]/a b/%E2%9C%93?k=%25")
}

func notAURL() string { return "https://h.example/?k=100% sure" }

func route(format string, args ...any) string {
	if len(args) == 0 {
		return format
	}
	return fmt.Sprintf(format, args...)
}

func formattedByHelper(id int) { http.Get(route("/feeds/%x/entries", id)) }
