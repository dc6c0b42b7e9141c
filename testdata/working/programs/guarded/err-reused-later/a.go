// The decoder's statement declares err, which a later assignment reuses.
// Deleting the statement leaves err undeclared.
package a

import (
	"net/http"
	"net/url"
	"strconv"
)

func Show(r *http.Request) (string, int, error) {
	title, err := url.QueryUnescape(r.FormValue("title"))
	if err != nil {
		return "", 0, err
	}
	var n int
	n, err = strconv.Atoi(r.FormValue("n"))
	return title, n, err
}
