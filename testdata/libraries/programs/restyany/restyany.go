// Package restyany gives resty v3 values of any type.
package restyany

import (
	"net/url"

	"resty.dev/v3"

	"github.com/urlencvet/urlencvet/testdata/libraries/wire"
)

func Faulty(value string) (string, error) {
	return get(resty.New().R().SetPathParamAny("name", url.PathEscape(value))) // want double-escape
}

func Sound(value string) (string, error) {
	return get(resty.New().R().SetPathParamAny("name", value))
}

func SoundRaw(value string) (string, error) {
	return get(resty.New().R().SetPathRawParamAny("name", url.PathEscape(value)))
}

func get(request *resty.Request) (string, error) {
	return wire.Segment(func(base string) error {
		_, err := request.Get(base + "/items/{name}")
		return err
	})
}
