// Package clientgo sends with client-go's REST client.
package clientgo

import (
	"context"
	"net/http"
	"net/url"

	"k8s.io/client-go/rest"

	"github.com/urlencvet/urlencvet/testdata/libraries/wire"
)

func Faulty(value string) (string, error) {
	return get(func(req *rest.Request) *rest.Request {
		return req.AbsPath("items", url.PathEscape(value)) // want double-escape
	})
}

func Sound(value string) (string, error) {
	return get(func(req *rest.Request) *rest.Request {
		return req.AbsPath("items", value)
	})
}

func get(build func(*rest.Request) *rest.Request) (string, error) {
	return wire.Segment(func(base string) error {
		server, err := url.Parse(base)
		if err != nil {
			return err
		}
		req := rest.NewRequestWithClient(server, "", rest.ClientContentConfig{}, http.DefaultClient)
		_, err = build(req.Verb(http.MethodGet)).DoRaw(context.Background())
		return err
	})
}
