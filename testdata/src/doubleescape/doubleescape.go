// Package doubleescape escapes text twice, by mistake and on purpose.
package doubleescape

import (
	"crypto/sha256"
	"net/http"
	"net/url"
	"strings"
)

func intoValues(s string) string {
	v := url.Values{"k": {url.QueryEscape(s)}} // want `^url.QueryEscape\(s\) is escaped again by url.Values: "a/b" arrives as "a%2Fb"; remove the first escaper \(double-escape\)$`
	return v.Encode()
}

func intoPath(r *http.Request, s string) {
	r.URL.Path = "/a/" + url.PathEscape(s) // want `escaped again by url.URL.Path.*use JoinPath`
}

func fromRequest(r *http.Request) string {
	u := url.URL{Path: r.URL.EscapedPath()} // want `url.URL.Path escapes text that comes escaped from url.URL.EscapedPath`
	return u.String()
}

func nested(base, s string) {
	http.Get(base + url.PathEscape(url.PathEscape(s))) // want `double-escape`
}

var spaces = strings.NewReplacer("%", "%25", " ", "%20", "/", "%2F")

func byReplacer(s string) *url.Userinfo {
	return url.User(spaces.Replace(s)) // want `strings.Replacer.Replace\(s\) is escaped again by url.User`
}

func restOfParsedURL(page string) string {
	base, rest, _ := strings.Cut(page, "_wiki/")
	u, _ := url.Parse(base)
	u.Path += "api/" + rest // want `double-escape`
	return u.String()
}

func carried(r *http.Request, s string) string { // why: lost (no place), lost (out of sight), right
	v := url.Values{}
	v.Set("back", r.URL.RequestURI())
	v.Set("filter", "name="+url.QueryEscape(s))
	return "/login?" + v.Encode()
}

func withRawPath(u *url.URL, s string) string { // why: lost (out of sight), right
	u.Path, u.RawPath = "/a/"+s, "/a/"+url.PathEscape(s)
	return u.String()
}

func oneOrTheOther(s string, inPath bool, n int) string { // why: right
	if n > 0 {
		s = url.PathEscape(s)
	}
	if n > 0 {
		return "/a/" + s
	}
	return url.Values{"k": {s}}.Encode()
}

func flagged(s string, n int) string { // why: right
	done := false
	if n > 0 {
		s, done = url.PathEscape(s), true
	}
	if !done {
		s = url.PathEscape(s)
	}
	return "/a/" + s
}

func signed(s string) [32]byte { // why: excused (signed)
	return sha256.Sum256([]byte("GET/" + url.PathEscape(url.PathEscape(s))))
}

func constantElements(u *url.URL) { // why: right
	u.Path, _ = url.JoinPath("/api", "v1")
}

func absolute(ref string) string {
	if strings.HasPrefix(ref, "/") {
		return (&url.URL{Scheme: "https", Host: "h.example", Path: ref}).String()
	}
	return ref
}

func prefixRulesItOut(s string) { http.Get(absolute("https://h.example/" + url.PathEscape(s))) } // why: excused (compared), right
