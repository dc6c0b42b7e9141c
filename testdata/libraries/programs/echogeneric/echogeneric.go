// Package echogeneric reads parameters with echo v5's generic getters.
package echogeneric

import (
	"net/url"

	"github.com/labstack/echo/v5"

	"github.com/urlencvet/urlencvet/testdata/libraries/wire"
)

func Faulty(value string) (string, error) {
	return serve(value, func(c *echo.Context) (string, error) {
		q, _ := echo.QueryParam[string](c, "q")
		return url.QueryUnescape(q) // want double-unescape
	})
}

func Sound(value string) (string, error) {
	return serve(value, func(c *echo.Context) (string, error) { return echo.QueryParam[string](c, "q") })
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
