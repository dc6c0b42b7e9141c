//go:build integration

package a

import (
	"net/http"
	"net/url"
)

func Note(r *http.Request) (string, error) { return url.QueryUnescape(r.FormValue("note")) }
