// Package retryablehttp sends with go-retryablehttp.
package retryablehttp

import (
	"net/url"

	"github.com/hashicorp/go-retryablehttp"

	"github.com/urlencvet/urlencvet/testdata/libraries/wire"
)

func Faulty(value string) (string, error) {
	return wire.Param("q", func(base string) error {
		resp, err := client().Get(base + "/items?q=" + url.PathEscape(value)) // want wrong-escape
		if err != nil {
			return err
		}
		return resp.Body.Close()
	})
}

func Sound(value string) (string, error) {
	return wire.Param("q", func(base string) error {
		resp, err := client().Get(base + "/items?q=" + url.QueryEscape(value))
		if err != nil {
			return err
		}
		return resp.Body.Close()
	})
}

func client() *retryablehttp.Client {
	c := retryablehttp.NewClient()
	c.Logger = nil
	return c
}
