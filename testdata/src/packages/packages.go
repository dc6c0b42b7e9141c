// Package packages has flows that cross into other packages.
package packages

import (
	"database/sql"
	"net/http"
	"net/url"

	"lib/client"
	"lib/textkit"
)

func builder(base url.URL, s string) {
	client.New(base).Path("/a/" + url.PathEscape(s)).Do() // want `escaped again by url.URL.Path \(in client.Request.Do\)`
	client.New(base).Path("/a/" + s).Do()
}

func printf(s string) {
	client.Getf("users/%s", url.QueryEscape(s)) // want `passed to client.Getf`
	client.Getf("users?name=%s", url.QueryEscape(s))
}

func constantArgument(v url.Values, s string) {
	v.Set("a", client.Segment(s, true)) // want `url.PathEscape\(s\) \(in client.Segment\) is escaped again`
	v.Set("b", client.Segment(s, false))
}

func generic(names []string) {
	http.Get(textkit.Slashed(textkit.Map(names, url.QueryEscape)...)) // want `wrong-escape`
}

func settledElsewhere(s, password string) { // why: excused (other-package), lost (unknown origin)
	http.Get(client.Faulty(s))
	http.Get("/a/" + client.Legacy(s))
	sql.Open("postgres", client.DSN(password))
}
