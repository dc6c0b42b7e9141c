// Package fiber2 reads parameters with fiber v2, which leaves the path escaped.
package fiber2

import (
	"net/url"

	"github.com/gofiber/fiber/v2"

	"github.com/urlencvet/urlencvet/testdata/libraries/wire"
)

func Faulty(value string) (string, error) {
	return serve(value, func(c *fiber.Ctx) (string, error) {
		return url.QueryUnescape(c.Params("name")) // want wrong-unescape
	})
}

func Sound(value string) (string, error) {
	return serve(value, func(c *fiber.Ctx) (string, error) {
		return url.PathUnescape(c.Params("name"))
	})
}

func serve(value string, read func(*fiber.Ctx) (string, error)) (got string, err error) {
	app := fiber.New(fiber.Config{Immutable: true})
	app.Get("/items/:name", func(c *fiber.Ctx) error {
		got, err = read(c)
		return nil
	})
	if _, err := app.Test(wire.Request(value), -1); err != nil {
		return "", err
	}
	return got, err
}
