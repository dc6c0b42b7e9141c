// Package unescape decodes with the wrong decoder, and twice.
package unescape

import (
	"log"
	"net/http"
	"net/url"
	"regexp"
	"strings"
)

func pathAsQuery(r *http.Request) (string, error) {
	return url.QueryUnescape(r.URL.EscapedPath()) // want `^url.QueryUnescape\(r.URL.EscapedPath\(\)\) is the wrong decoder for a path segment from url.URL.EscapedPath: "a\+b" arrives as "a b"; use url.PathUnescape \(wrong-unescape\)$`
}

func queryAsPath(r *http.Request) (string, error) {
	_, query, _ := strings.Cut(r.RequestURI, "?")
	return url.PathUnescape(strings.SplitN(query, "=", 2)[1]) // want `url.PathUnescape\(.*\) .* for a query value`
}

func password(address string) (string, error) {
	rest := strings.TrimPrefix(address, "db://")
	return url.QueryUnescape(rest[:strings.LastIndex(rest, "@")]) // want `for userinfo`
}

func unknownOrigin(s string) (string, error) { return url.QueryUnescape(s) } // why: lost (unknown origin)

func onlyLogged(r *http.Request) { // why: excused (decoded-to-look)
	readable, _ := url.QueryUnescape(r.URL.EscapedPath())
	log.Print(readable)
}

func form(r *http.Request) (string, error) {
	return url.QueryUnescape(r.FormValue("k")) // want `url.QueryUnescape\(r.FormValue\("k"\)\) decodes text that comes decoded from http.Request.FormValue: .*double-unescape`
}

func reparsed(r *http.Request) (*url.URL, error) {
	return url.Parse(r.URL.Path) // want `url.Parse\(r.URL.Path\) decodes text that comes decoded from url.URL.Path`
}

func carriedURL(r *http.Request) (*url.URL, error) { return url.Parse(r.FormValue("next")) } // why: excused (carried-url)

func carriedQuery(r *http.Request) (string, error) { // why: right
	_, value, _ := strings.Cut(r.FormValue("filter"), "=")
	return url.QueryUnescape(value)
}

func untilStable(s string) string { // why: excused (loop), lost (unknown origin)
	for {
		plain, err := url.PathUnescape(s)
		if err != nil || plain == s {
			return s
		}
		s = plain
	}
}

func guardedByRawPath(r *http.Request) (string, error) { // why: excused (state-tested)
	if r.URL.RawPath == "" {
		return r.PathValue("id"), nil
	}
	return url.PathUnescape(r.PathValue("id"))
}

func flagAlwaysSetForPath(r *http.Request, wildcard string, routerDecodes bool) (string, error) {
	name, decode := r.URL.Path, true
	if len(wildcard) > 0 {
		name, decode = wildcard, !routerDecodes
	}
	if decode {
		return url.PathUnescape(name) // want `decoded from url.URL.Path`
	}
	return name, nil
}

type Location string

func NewLocation(s string) Location {
	plain, _ := url.PathUnescape(s) // want `decoded again by url.Parse`
	return Location(plain)
}

func (l Location) Parse() (*url.URL, error) { return url.Parse(string(l)) }

func secondPart(r *http.Request) (string, error) { // why: right
	parts := strings.SplitN(r.RequestURI, "?", 2)
	return url.QueryUnescape(strings.Split(parts[1], "&")[0])
}

var inline = regexp.MustCompile(`^data:([^,]*),(.*)$`)

func dataURL(ref string) (string, error) {
	return url.QueryUnescape(inline.FindStringSubmatch(ref)[2]) // want `for a data URL`
}

type entry struct{ Name string }

func inPlace(first, second []entry) { // why: lost (unknown origin)
	for i, e := range first {
		first[i].Name, _ = url.QueryUnescape(e.Name)
	}
	for i, e := range second {
		second[i].Name, _ = url.QueryUnescape(e.Name)
	}
}

func flagNeverSetForPath(r *http.Request, wildcard string, routerDecodes bool) (string, error) { // why: lost (unknown origin)
	name, decode := r.URL.Path, false
	if strings.HasSuffix(wildcard, "*") {
		name, decode = wildcard, !routerDecodes
	}
	if decode {
		return url.PathUnescape(name)
	}
	return name, nil
}

func otherElementIsPinned(r *http.Request) (string, error) {
	if parts := strings.Split(r.URL.Path, "/"); parts[1] == "tags" {
		return url.PathUnescape(parts[2]) // want `double-unescape`
	}
	return "", nil
}

func onlyChecked(r *http.Request) bool { // why: excused (decoded-to-look)
	again, err := url.PathUnescape(r.URL.Path)
	return err == nil && strings.Contains(again, "..")
}
