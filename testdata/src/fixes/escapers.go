// Package fixes has findings with and without a fix. The .golden files hold the result.
package fixes

import (
	"database/sql"
	"fmt"
	"net/http"
	"net/url"
	"os"
)

func swap(s string) {
	http.Get("https://h.example/a/" + url.QueryEscape(s) + "?k=" + url.PathEscape(s)) // want `wrong-escape` `wrong-escape`
}

func twoPlaces(s string) {
	e := url.QueryEscape(s) // want `wrong-escape`
	http.Get("https://h.example/a/" + e + "?k=" + e)
}

func Exported(s string) string { return "/a/" + url.QueryEscape(s) } // want `wrong-escape`

func functionVariable(s string) {
	escape := url.QueryEscape // want `wrong-escape`
	url.Parse("ftp://" + escape(s) + "@h")
}

func alsoAFileName(s string) {
	e := url.QueryEscape(s) // want `wrong-escape`
	http.Get("https://h.example/a/" + e)
	os.Remove(e)
}

func unknownUse(send func(string), s string) {
	send("items/" + url.QueryEscape(s)) // want `wrong-escape`
}

func redundant(v url.Values, s string) {
	v.Set("a", url.QueryEscape(s+"!")) // want `double-escape`
	s = url.PathEscape(s)              // want `double-escape`
	v.Set("b", s)
}

func wouldChangeThePath(u *url.URL, s string) {
	u.Path = "/a/" + url.PathEscape(s) // want `double-escape`
}

func added(w http.ResponseWriter, r *http.Request, password string) {
	sql.Open("postgres", "postgres://app:"+password+"@db")                            // want `missing-escape`
	http.Redirect(w, r, fmt.Sprintf("/v2%s?q=%s", r.URL.Path, r.FormValue("q")), 302) // want `missing-escape` `missing-escape`
}

func constants(id int) {
	const origin = "https://b%C3%BCcher.example" // want `malformed-url`
	http.Get(origin + "/50%?a=b c")
	http.Get(fmt.Sprintf("/a?k=x%3A%d", id)) // want `escape-in-format`
}
