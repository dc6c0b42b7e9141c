// Package requests sends with carlmjohnson/requests.
package requests

import (
	"context"
	"net/url"

	"github.com/carlmjohnson/requests"

	"github.com/urlencvet/urlencvet/testdata/libraries/wire"
)

func Faulty(value string) (string, error) {
	return wire.Segment(func(base string) error {
		return requests.URL(base).Pathf("/items/%s", url.PathEscape(value)).Fetch(context.Background()) // want double-escape
	})
}

func Sound(value string) (string, error) {
	return wire.Segment(func(base string) error {
		return requests.URL(base).Pathf("/items/%s", value).Fetch(context.Background())
	})
}
