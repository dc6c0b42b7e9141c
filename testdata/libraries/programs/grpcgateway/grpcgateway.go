// Package grpcgateway reads the parameters of a route that grpc-gateway hands to a plain handler.
package grpcgateway

import (
	"net/http"
	"net/url"

	"github.com/grpc-ecosystem/grpc-gateway/v2/runtime"

	"github.com/urlencvet/urlencvet/testdata/libraries/wire"
)

func Faulty(value string) (got string, err error) {
	mux := runtime.NewServeMux()
	mux.HandlePath("GET", "/items/{name}", func(_ http.ResponseWriter, _ *http.Request, params map[string]string) {
		got, err = url.PathUnescape(params["name"]) // want double-unescape
	})
	wire.Serve(mux, value)
	return got, err
}

func Sound(value string) (got string, err error) {
	mux := runtime.NewServeMux()
	err = mux.HandlePath("GET", "/items/{name}", func(_ http.ResponseWriter, _ *http.Request, params map[string]string) { got = params["name"] })
	wire.Serve(mux, value)
	return got, err
}
