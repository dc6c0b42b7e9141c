// Package wrongescape puts each escaper in each place.
package wrongescape

import (
	"database/sql"
	"net/http"
	"net/url"
	"strings"
)

func inPath(s string) {
	http.Get("https://h.example/a/" + url.QueryEscape(s)) // want `^url.QueryEscape\(s\) is the wrong escaper for a path segment \(passed to http.Get\): "a b" arrives as "a\+b"; use url.PathEscape \(wrong-escape\)$`
	http.Get("https://h.example/a/" + url.PathEscape(s))
}

func inQuery(s string) {
	http.Get("https://h.example/?k=" + url.PathEscape(s))        // want `for a query value .*"a\+b" arrives as "a b"; use url.QueryEscape`
	http.Get("https://h.example/?" + url.PathEscape(s) + "=yes") // want `for a query key`
	http.Get("https://h.example/?dir=/a/" + url.QueryEscape(s))
}

func inUserinfo(s string) {
	url.Parse("ftp://" + url.PathEscape(s) + "@h")         // want `for a user name .*"a:b" arrives as "a"`
	url.Parse("ftp://me:" + url.QueryEscape(s) + "@h")     // want `for a password`
	url.Parse("mongodb://me:" + url.PathEscape(s) + "@h/") // want `for MongoDB credentials .*"a:b" makes the URL invalid`
	url.Parse("ftp://me:" + url.PathEscape(s) + "@h")
}

func inHost(s string) {
	http.Get("https://" + url.QueryEscape(s) + "/status") // want `in a host .*"example.com:8080" makes the URL invalid`
	http.Get("https://" + url.PathEscape(s) + ".example/status")
	url.Parse("mongodb://" + url.QueryEscape(s))
}

func inFragment(s string) { // why: excused (fragment), right
	http.Get("https://h.example/#/view?name=" + url.QueryEscape(s))
	http.Get("https://h.example/#" + url.PathEscape(s))
}

func inForm(s string) {
	http.Post("https://h.example/", "application/x-www-form-urlencoded", strings.NewReader("note="+url.PathEscape(s))) // want `for a form body`
	http.Post("https://h.example/", "application/json", strings.NewReader(`{"note": "`+url.PathEscape(s)+`"}`))
}

func inDisposition(h http.Header, s string) {
	h.Set("Content-Disposition", "attachment; filename*=UTF-8''"+url.PathEscape(s)) // want `for a filename\* parameter .*"a=b"`
	h.Set("Content-Disposition", `attachment; filename="`+url.QueryEscape(s)+`"`)   // want `for a filename parameter`
	h.Set("Content-Disposition", `attachment; filename="`+url.PathEscape(s)+`"`)
}

func inMail(s string) string {
	return "mailto:a@h.example?body=" + url.QueryEscape(s) // want `\+ is no space`
}

func inOneTimePassword(v url.Values) string {
	return "otpauth://totp/me?" + v.Encode() // want `url.Values.Encode is the wrong escaper for a link`
}

func inDSN(s string) {
	sql.Open("mysql", "me:"+url.QueryEscape(s)+"@tcp(h)/db")    // want `in MySQL credentials .*; pass the text unescaped`
	sql.Open("postgres", "host=h password="+url.QueryEscape(s)) // want `never undone`
	sql.Open("mysql", "me:pw@tcp(h)/db?loc="+url.QueryEscape(s))
}

func afterUnknownBase(base, s string) {
	http.Get(base + "/a/" + url.QueryEscape(s)) // want `for a path segment`
	http.Get(base + url.QueryEscape(s))
	http.Get(base + "&k=" + url.QueryEscape(s))
}

func carriedURL(s string) string {
	next := "https://h.example/a/" + url.QueryEscape(s) // want `for a path segment`
	return "/login?next=" + url.QueryEscape(next)
}

// A test that calls the helper is not a caller that the helper is right for.
func fetchTag(base, tag string) {
	http.Get(base + "/tags/" + url.QueryEscape(tag)) // want `wrong-escape`
}

func FetchLatest(tag string) { fetchTag("https://h.example", tag) }
