// The decoder's assignment also clears the named error left by an optional step.
// Removing it returns the stale error.
package a

import (
	"net/http"
	"net/url"
	"strconv"
)

func Read(r *http.Request) (title string, page int, err error) {
	page, err = strconv.Atoi(r.FormValue("page"))
	if err != nil {
		page = 1
	}
	title, err = url.QueryUnescape(r.FormValue("title"))
	if err != nil {
		return "", 0, err
	}
	return
}
