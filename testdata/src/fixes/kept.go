package fixes

import (
	"net/http"
	"net/url"
)

func errorUsedLater(r *http.Request) (string, error) {
	name, err := url.PathUnescape(r.URL.Path) // want `double-unescape`
	return name, err
}

func orphansAVariable(r *http.Request, report func(int)) string {
	status := 400
	name, err := url.PathUnescape(r.URL.Path) // want `double-unescape`
	if err != nil {
		report(status)
	}
	return name
}

func swapped(r *http.Request) (string, error) {
	return url.QueryUnescape(r.URL.EscapedPath()) // want `wrong-unescape`
}
