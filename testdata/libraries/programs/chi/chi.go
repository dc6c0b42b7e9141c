// Package chi reads parameters with chi.
package chi

import (
	"net/http"
	"net/url"

	"github.com/go-chi/chi/v5"

	"github.com/urlencvet/urlencvet/testdata/libraries/wire"
)

func Faulty(value string) (string, error) {
	return serve(value, func(r *http.Request) (string, error) {
		return url.QueryUnescape(chi.URLParam(r, "name")) // want wrong-unescape
	})
}

// Sound decodes only when the router matched on the escaped path.
func Sound(value string) (string, error) {
	return serve(value, func(r *http.Request) (string, error) {
		name := chi.URLParam(r, "name")
		if r.URL.RawPath == "" {
			return name, nil
		}
		return url.PathUnescape(name)
	})
}

// SoundPathValue would decode twice under http.ServeMux.
func SoundPathValue(value string) (string, error) {
	return serve(value, func(r *http.Request) (string, error) {
		name := r.PathValue("name")
		if r.URL.RawPath == "" {
			return name, nil
		}
		return url.PathUnescape(name)
	})
}

func serve(value string, read func(*http.Request) (string, error)) (got string, err error) {
	router := chi.NewRouter()
	router.Get("/items/{name}", func(_ http.ResponseWriter, r *http.Request) { got, err = read(r) })
	wire.Serve(router, value)
	return got, err
}
