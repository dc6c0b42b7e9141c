// Package restful reads parameters with go-restful.
package restful

import (
	"net/url"

	"github.com/emicklei/go-restful/v3"

	"github.com/urlencvet/urlencvet/testdata/libraries/wire"
)

func Faulty(value string) (string, error) {
	return serve(value, func(r *restful.Request) (string, error) {
		return url.PathUnescape(r.PathParameter("name")) // want double-unescape
	})
}

func Sound(value string) (string, error) {
	return serve(value, func(r *restful.Request) (string, error) { return r.PathParameter("name"), nil })
}

func serve(value string, read func(*restful.Request) (string, error)) (got string, err error) {
	service := new(restful.WebService)
	service.Route(service.GET("/items/{name}").To(func(r *restful.Request, _ *restful.Response) { got, err = read(r) }))
	wire.Serve(restful.NewContainer().Add(service), value)
	return got, err
}
