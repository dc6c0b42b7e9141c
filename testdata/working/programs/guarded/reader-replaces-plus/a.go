// The reader turns "+" in the routed segment back into a space by hand, matching the writer.
// Swapping only the writer's escaper is still a change of one half: a reader of old and new links must agree.
package a

import (
	"net/http"
	"net/url"
	"strings"
)

func Link(city string) string { return "https://wx.example/city/" + url.QueryEscape(city) }
func City(r *http.Request) string {
	raw := strings.TrimPrefix(r.URL.EscapedPath(), "/city/")
	v, _ := url.ParseQuery("c=" + raw)
	return v.Get("c")
}
