// Package req sends with imroc/req.
package req

import (
	"net/url"

	"github.com/imroc/req/v3"

	"github.com/urlencvet/urlencvet/testdata/libraries/wire"
)

func Faulty(value string) (string, error) {
	return wire.Param("q", func(base string) error {
		_, err := req.C().R().SetQueryParams(map[string]string{"q": url.QueryEscape(value)}).Get(base) // want double-escape
		return err
	})
}

func Sound(value string) (string, error) {
	return wire.Param("q", func(base string) error {
		_, err := req.C().R().SetQueryParams(map[string]string{"q": value}).Get(base)
		return err
	})
}

func SoundPath(value string) (string, error) {
	return wire.Segment(func(base string) error {
		_, err := req.C().R().SetPathParam("name", value).Get(base + "/items/{name}")
		return err
	})
}
