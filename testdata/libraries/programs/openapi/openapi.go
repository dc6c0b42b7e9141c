// Package openapi sends with the runtime of go-swagger clients.
package openapi

import (
	"net/http"
	"net/url"
	"strings"

	"github.com/go-openapi/runtime"
	"github.com/go-openapi/runtime/client"
	"github.com/go-openapi/strfmt"

	"github.com/urlencvet/urlencvet/testdata/libraries/wire"
)

func Faulty(value string) (string, error) {
	return submit(func(req runtime.ClientRequest, _ strfmt.Registry) error {
		return req.SetPathParam("name", url.PathEscape(value)) // want double-escape
	})
}

func Sound(value string) (string, error) {
	return submit(func(req runtime.ClientRequest, _ strfmt.Registry) error {
		return req.SetPathParam("name", value)
	})
}

func submit(params runtime.ClientRequestWriterFunc) (string, error) {
	return wire.Segment(func(base string) error {
		transport := client.New(strings.TrimPrefix(base, "http://"), "/", []string{"http"})
		_, err := transport.Submit(&runtime.ClientOperation{
			Method:      http.MethodGet,
			PathPattern: "/items/{name}",
			Params:      params,
			Reader: runtime.ClientResponseReaderFunc(func(runtime.ClientResponse, runtime.Consumer) (any, error) {
				return nil, nil
			}),
		})
		return err
	})
}
