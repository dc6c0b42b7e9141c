// Package ginescaped tells gin to leave route parameters escaped.
package ginescaped

import (
	"net/url"

	"github.com/gin-gonic/gin"

	"github.com/urlencvet/urlencvet/testdata/libraries/wire"
)

func Faulty(value string) (string, error) {
	return serve(value, func(c *gin.Context) (string, error) {
		return url.QueryUnescape(c.Param("name")) // want wrong-unescape
	})
}

func Sound(value string) (string, error) {
	return serve(value, func(c *gin.Context) (string, error) {
		return url.PathUnescape(c.Param("name"))
	})
}

func serve(value string, read func(*gin.Context) (string, error)) (got string, err error) {
	gin.SetMode(gin.TestMode)
	router := gin.New()
	router.UseEscapedPath = true
	router.UnescapePathValues = false
	router.GET("/items/:name", func(c *gin.Context) { got, err = read(c) })
	wire.Serve(router, value)
	return got, err
}
