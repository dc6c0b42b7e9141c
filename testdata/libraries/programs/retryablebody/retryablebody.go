// Package retryablebody posts a form with go-retryablehttp.
package retryablebody

import (
	"net/url"
	"strings"

	"github.com/hashicorp/go-retryablehttp"

	"github.com/urlencvet/urlencvet/testdata/libraries/wire"
)

func Faulty(value string) (string, error) {
	return post("q=" + url.PathEscape(value)) // want wrong-escape
}

func Sound(value string) (string, error) {
	return post("q=" + url.QueryEscape(value))
}

func post(form string) (string, error) {
	return wire.Param("q", func(base string) error {
		req, err := retryablehttp.NewRequest("POST", base, strings.NewReader(form))
		if err != nil {
			return err
		}
		req.Header.Set("Content-Type", "application/x-www-form-urlencoded")
		client := retryablehttp.NewClient()
		client.Logger = nil
		resp, err := client.Do(req)
		if err != nil {
			return err
		}
		return resp.Body.Close()
	})
}
