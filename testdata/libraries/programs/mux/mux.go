// Package mux reads variables with gorilla/mux's default options.
package mux

import (
	"net/http"
	"net/url"

	"github.com/gorilla/mux"

	"github.com/urlencvet/urlencvet/testdata/libraries/wire"
)

func Faulty(value string) (string, error) {
	return serve(value, func(r *http.Request) (string, error) {
		return url.PathUnescape(mux.Vars(r)["name"]) // want double-unescape
	})
}

func Sound(value string) (string, error) {
	return serve(value, func(r *http.Request) (string, error) {
		return mux.Vars(r)["name"], nil
	})
}

func serve(value string, read func(*http.Request) (string, error)) (got string, err error) {
	router := mux.NewRouter()
	router.HandleFunc("/items/{name}", func(_ http.ResponseWriter, r *http.Request) { got, err = read(r) })
	wire.Serve(router, value)
	return got, err
}
