// Package smithy builds a query with smithy-go.
package smithy

import (
	"net/http"
	"net/url"

	"github.com/aws/smithy-go/encoding/httpbinding"

	"github.com/urlencvet/urlencvet/testdata/libraries/wire"
)

func Faulty(value string) (string, error) {
	params := url.Values{}
	httpbinding.NewQueryValue(params, "q", false).String(url.QueryEscape(value)) // want double-escape
	return search(params)
}

func Sound(value string) (string, error) {
	params := url.Values{}
	httpbinding.NewQueryValue(params, "q", false).String(value)
	return search(params)
}

func search(params url.Values) (string, error) {
	return wire.Param("q", func(base string) error {
		resp, err := http.Get(base + "/items?" + params.Encode())
		if err != nil {
			return err
		}
		return resp.Body.Close()
	})
}
