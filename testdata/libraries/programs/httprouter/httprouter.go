// Package httprouter reads parameters with httprouter.
package httprouter

import (
	"net/http"
	"net/url"

	"github.com/julienschmidt/httprouter"

	"github.com/urlencvet/urlencvet/testdata/libraries/wire"
)

func Faulty(value string) (string, error) {
	return serve(value, func(params httprouter.Params) (string, error) {
		return url.PathUnescape(params.ByName("name")) // want double-unescape
	})
}

func Sound(value string) (string, error) {
	return serve(value, func(params httprouter.Params) (string, error) {
		return params.ByName("name"), nil
	})
}

func serve(value string, read func(httprouter.Params) (string, error)) (got string, err error) {
	router := httprouter.New()
	router.GET("/items/:name", func(_ http.ResponseWriter, _ *http.Request, params httprouter.Params) {
		got, err = read(params)
	})
	wire.Serve(router, value)
	return got, err
}
