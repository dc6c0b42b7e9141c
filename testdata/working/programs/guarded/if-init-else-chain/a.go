// The decoder sits in an if header with an else branch that shadows the outer name.
// Flattening it carelessly redeclares or overwrites that name.
package a

import (
	"net/http"
	"net/url"
)

func Labels(r *http.Request) []string {
	label := "default"
	var out []string
	if label, err := url.QueryUnescape(r.FormValue("label")); err != nil {
		return nil
	} else {
		out = append(out, label)
	}
	return append(out, label)
}
