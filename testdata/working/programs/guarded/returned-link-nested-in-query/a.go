// A returned link is put bare in another URL's query by a caller in the package.
// PathEscape in the inner link lets "&" add a parameter to the outer one.
package a

import (
	"net/url"
)

func Profile(name string) string { return "https://x.example/u/" + url.QueryEscape(name) }
func Share(name string) string   { return "https://social.example/share?u=" + Profile(name) }
