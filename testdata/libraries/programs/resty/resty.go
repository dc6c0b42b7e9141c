// Package resty sends with resty.
package resty

import (
	"net/url"

	"github.com/go-resty/resty/v2"

	"github.com/urlencvet/urlencvet/testdata/libraries/wire"
)

func Faulty(value string) (string, error) {
	return wire.Segment(func(base string) error {
		_, err := resty.New().R().SetPathParam("name", url.PathEscape(value)).Get(base + "/items/{name}") // want double-escape
		return err
	})
}

func Sound(value string) (string, error) {
	return wire.Segment(func(base string) error {
		_, err := resty.New().R().SetPathParam("name", value).Get(base + "/items/{name}")
		return err
	})
}

func SoundRaw(value string) (string, error) {
	return wire.Segment(func(base string) error {
		_, err := resty.New().R().SetRawPathParam("name", url.PathEscape(value)).Get(base + "/items/{name}")
		return err
	})
}

func SoundQuery(value string) (string, error) {
	return wire.Param("q", func(base string) error {
		_, err := resty.New().R().SetQueryParams(map[string]string{"q": value}).Get(base)
		return err
	})
}
