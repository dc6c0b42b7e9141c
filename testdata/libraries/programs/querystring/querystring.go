// Package querystring builds a query from a struct with go-querystring.
package querystring

import (
	"net/http"
	"net/url"

	"github.com/google/go-querystring/query"

	"github.com/urlencvet/urlencvet/testdata/libraries/wire"
)

type options struct {
	Text string `url:"q"`
}

func Faulty(value string) (string, error) {
	return search(options{Text: url.QueryEscape(value)}) // want double-escape
}

func Sound(value string) (string, error) {
	return search(options{Text: value})
}

func search(opts options) (string, error) {
	params, err := query.Values(opts)
	if err != nil {
		return "", err
	}
	return wire.Param("q", func(base string) error {
		resp, err := http.Get(base + "/items?" + params.Encode())
		if err != nil {
			return err
		}
		return resp.Body.Close()
	})
}
