// Package client is an API client that no table lists.
package client

import (
	"fmt"
	"net/http"
	"net/url"
)

type Request struct {
	base url.URL
	path string
}

func New(base url.URL) *Request { return &Request{base: base} }

func (r *Request) Path(p string) *Request { r.path = p; return r }

func (r *Request) Do() (*http.Response, error) { return http.Get(r.address().String()) }

func (r *Request) address() *url.URL {
	u := r.base
	u.Path = r.path
	return &u
}

func Getf(format string, args ...any) (*http.Response, error) {
	return http.Get("https://api.example/" + fmt.Sprintf(format, args...))
}

func Segment(s string, escape bool) string {
	if escape {
		return url.PathEscape(s)
	}
	return s
}

// Faulty is this package's own finding, and none of its importers'.
func Faulty(s string) string { return "/a/" + url.QueryEscape(s) }

func DSN(password string) string { return "postgres://app:" + password + "@db" }

func Legacy(s string) string {
	return url.QueryEscape(s) //urlencvet:ignore wrong-escape the server reads a plus as a space
}
