// Package wrongescape puts each escaper in each place.
package wrongescape

import (
	"database/sql"
	"net/http"
	"net/url"
	"strings"
)

func inPath(s string) {
	http.Get("https://h.example/a/" + url.QueryEscape(s)) // want `^url.QueryEscape\(s\) in a path segment reaches http.Get: "a b" is sent as "a\+b" and read as "a\+b"; url.PathEscape sends "a%20b" \(wrong-escape\)$`
	http.Get("https://h.example/a/" + url.PathEscape(s))
}

func inQuery(s string) {
	http.Get("https://h.example/?k=" + url.PathEscape(s))        // want `in a query value .*"a\+b" is sent as it is and read as "a b"; url.QueryEscape sends "a%2Bb"`
	http.Get("https://h.example/?" + url.PathEscape(s) + "=yes") // want `in a query key`
	http.Get("https://h.example/?dir=/a/" + url.QueryEscape(s))
}

func inUserinfo(s string) {
	url.Parse("ftp://" + url.PathEscape(s) + "@h")         // want `in a user name .*"a:b" is sent as it is and read as "a"`
	url.Parse("ftp://me:" + url.QueryEscape(s) + "@h")     // want `in a password`
	url.Parse("mongodb://me:" + url.PathEscape(s) + "@h/") // want `in MongoDB credentials .*"a:b" is sent as it is and rejected`
	url.Parse("ftp://me:" + url.PathEscape(s) + "@h")
}

func inHost(s string) {
	http.Get("https://" + url.QueryEscape(s) + "/status") // want `in a host .*"example.com%3A8080"`
	http.Get("https://" + url.PathEscape(s) + ".example/status")
	url.Parse("mongodb://" + url.QueryEscape(s))
}

func inFragment(s string) { // why: excused (fragment), right
	http.Get("https://h.example/#/view?name=" + url.QueryEscape(s))
	http.Get("https://h.example/#" + url.PathEscape(s))
}

func inForm(s string) {
	http.Post("https://h.example/", "application/x-www-form-urlencoded", strings.NewReader("note="+url.PathEscape(s))) // want `in a form body`
	http.Post("https://h.example/", "application/json", strings.NewReader(`{"note": "`+url.PathEscape(s)+`"}`))
}

func inDisposition(h http.Header, s string) {
	h.Set("Content-Disposition", "attachment; filename*=UTF-8''"+url.PathEscape(s)) // want `in a filename\* parameter .*"a=b"`
	h.Set("Content-Disposition", `attachment; filename="`+url.QueryEscape(s)+`"`)   // want `in a filename parameter`
	h.Set("Content-Disposition", `attachment; filename="`+url.PathEscape(s)+`"`)
}

func inMail(s string) string {
	return "mailto:a@h.example?body=" + url.QueryEscape(s) // want `a plus is not a space`
}

func inOneTimePassword(v url.Values) string {
	return "otpauth://totp/me?" + v.Encode() // want `url.Values.Encode in a link where a plus is not a space`
}

func inDSN(s string) {
	sql.Open("mysql", "me:"+url.QueryEscape(s)+"@tcp(h)/db")    // want `in MySQL credentials .*; pass the text as it is`
	sql.Open("postgres", "host=h password="+url.QueryEscape(s)) // want `never decoded`
	sql.Open("mysql", "me:pw@tcp(h)/db?loc="+url.QueryEscape(s))
}

func afterUnknownBase(base, s string) {
	http.Get(base + "/a/" + url.QueryEscape(s)) // want `in a path segment`
	http.Get(base + url.QueryEscape(s))
	http.Get(base + "&k=" + url.QueryEscape(s))
}

func carriedURL(s string) string {
	next := "https://h.example/a/" + url.QueryEscape(s) // want `in a path segment`
	return "/login?next=" + url.QueryEscape(next)
}

// A test that calls the helper is not a caller that the helper is right for.
func fetchTag(base, tag string) {
	http.Get(base + "/tags/" + url.QueryEscape(tag)) // want `wrong-escape`
}

func FetchLatest(tag string) { fetchTag("https://h.example", tag) }
