// Package gin reads parameters with gin's default options.
package gin

import (
	"net/url"

	"github.com/gin-gonic/gin"

	"github.com/urlencvet/urlencvet/testdata/libraries/wire"
)

func Faulty(value string) (string, error) {
	return serve(value, func(c *gin.Context) (string, error) {
		return url.PathUnescape(c.Param("name")) // want double-unescape
	})
}

func Sound(value string) (string, error) {
	return serve(value, func(c *gin.Context) (string, error) {
		return c.Param("name"), nil
	})
}

func SoundQuery(value string) (string, error) {
	return serve(value, func(c *gin.Context) (string, error) {
		return c.Query("q"), nil
	})
}

func serve(value string, read func(*gin.Context) (string, error)) (got string, err error) {
	gin.SetMode(gin.TestMode)
	router := gin.New()
	router.GET("/items/:name", func(c *gin.Context) { got, err = read(c) })
	wire.Serve(router, value)
	return got, err
}
