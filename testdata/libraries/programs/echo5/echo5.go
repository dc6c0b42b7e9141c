// Package echo5 reads parameters with echo v5.
package echo5

import (
	"net/url"

	"github.com/labstack/echo/v5"

	"github.com/urlencvet/urlencvet/testdata/libraries/wire"
)

func Faulty(value string) (string, error) {
	return serve(value, func(c *echo.Context) (string, error) {
		return url.QueryUnescape(c.QueryParam("q")) // want double-unescape
	})
}

// Sound decodes only when the router matched on the escaped path.
func Sound(value string) (string, error) {
	return serve(value, func(c *echo.Context) (string, error) {
		name := c.Param("name")
		if c.Request().URL.RawPath == "" {
			return name, nil
		}
		return url.PathUnescape(name)
	})
}

func serve(value string, read func(*echo.Context) (string, error)) (got string, err error) {
	router := echo.New()
	router.GET("/items/:name", func(c *echo.Context) error {
		got, err = read(c)
		return nil
	})
	wire.Serve(router, value)
	return got, err
}
