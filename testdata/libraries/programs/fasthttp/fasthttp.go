// Package fasthttp sends and serves with fasthttp.
package fasthttp

import (
	"net/url"
	"strings"

	"github.com/valyala/fasthttp"

	"github.com/urlencvet/urlencvet/testdata/libraries/wire"
)

func Faulty(value string) (string, error) {
	return wire.Param("q", func(base string) error {
		var req fasthttp.Request
		req.SetRequestURI(base)
		req.URI().QueryArgs().Set("q", url.QueryEscape(value)) // want double-escape
		return fasthttp.Do(&req, nil)
	})
}

func Sound(value string) (string, error) {
	return wire.Param("q", func(base string) error {
		var req fasthttp.Request
		req.SetRequestURI(base)
		req.URI().QueryArgs().Set("q", value)
		return fasthttp.Do(&req, nil)
	})
}

// SoundPath would escape twice if SetPath were like url.URL.Path.
func SoundPath(value string) (string, error) {
	return wire.Segment(func(base string) error {
		var req fasthttp.Request
		req.SetRequestURI(base)
		req.URI().SetPath("/items/" + url.PathEscape(value))
		return fasthttp.Do(&req, nil)
	})
}

func SoundOriginal(value string) (string, error) {
	var uri fasthttp.URI
	if err := uri.Parse(nil, []byte(wire.Request(value).RequestURI)); err != nil {
		return "", err
	}
	return url.PathUnescape(strings.TrimPrefix(string(uri.PathOriginal()), "/items/"))
}
