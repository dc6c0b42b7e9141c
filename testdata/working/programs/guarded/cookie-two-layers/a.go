// The flash cookie is written through url.Values with an extra layer, and read with one more decoder.
// Removing either layer alone garbles the message.
package a

import (
	"net/http"
	"net/url"
)

func Set(w http.ResponseWriter, msg string) {
	v := url.Values{}
	v.Set("m", url.QueryEscape(msg))
	http.SetCookie(w, &http.Cookie{Name: "flash", Value: v.Encode()})
}
func Get(c *http.Cookie) string {
	v, _ := url.ParseQuery(c.Value)
	return plain(v["m"][0])
}
func plain(s string) string { p, _ := url.QueryUnescape(s); return p }
