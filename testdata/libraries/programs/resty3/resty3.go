// Package resty3 tells resty v3 not to escape query parameters.
package resty3

import (
	"net/url"

	"resty.dev/v3"

	"github.com/urlencvet/urlencvet/testdata/libraries/wire"
)

func Faulty(value string) (string, error) {
	return wire.Segment(func(base string) error {
		_, err := request().SetPathRawParam("name", url.QueryEscape(value)).Get(base + "/items/{name}") // want wrong-escape
		return err
	})
}

func Sound(value string) (string, error) {
	return wire.Param("q", func(base string) error {
		_, err := request().SetQueryParam("q", url.QueryEscape(value)).Get(base)
		return err
	})
}

func request() *resty.Request {
	return resty.New().R().SetQueryParamsUnescape(true)
}
