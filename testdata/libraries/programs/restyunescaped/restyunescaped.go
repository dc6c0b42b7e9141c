// Package restyunescaped tells resty not to escape query parameters.
package restyunescaped

import (
	"net/url"

	"github.com/go-resty/resty/v2"

	"github.com/urlencvet/urlencvet/testdata/libraries/wire"
)

func Faulty(value string) (string, error) {
	return wire.Segment(func(base string) error {
		_, err := request().SetRawPathParam("name", url.QueryEscape(value)).Get(base + "/items/{name}") // want wrong-escape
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
	return resty.New().R().SetUnescapeQueryParams(true)
}
