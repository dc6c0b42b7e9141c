// Pages are cached under the request URL, and Purge rebuilds that key with its own escaper.
// Fixing only the request leaves stale entries that can never be purged.
package a

import (
	"net/http"
	"net/url"
)

var cache = map[string]bool{}

func Load(title string) {
	r, _ := http.NewRequest("GET", "https://wiki.example/p/"+url.QueryEscape(title), nil)
	cache[r.URL.String()] = true
}
func Purge(title string) { delete(cache, "https://wiki.example/p/"+url.QueryEscape(title)) }
