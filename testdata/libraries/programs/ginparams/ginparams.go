// Package ginparams reads gin's list of parameters.
package ginparams

import (
	"net/url"

	"github.com/gin-gonic/gin"

	"github.com/urlencvet/urlencvet/testdata/libraries/wire"
)

func Faulty(value string) (string, error) {
	return serve(value, func(c *gin.Context) (string, error) {
		return url.PathUnescape(c.Params[0].Value) // want double-unescape
	})
}

func Sound(value string) (string, error) {
	return serve(value, func(c *gin.Context) (string, error) { return c.Params[0].Value, nil })
}

func serve(value string, read func(*gin.Context) (string, error)) (got string, err error) {
	router := gin.New()
	router.GET("/items/:name", func(c *gin.Context) { got, err = read(c) })
	wire.Serve(router, value)
	return got, err
}
