// Package fibergeneric reads parameters with fiber v3's generic getters.
package fibergeneric

import (
	"net/url"

	"github.com/gofiber/fiber/v3"

	"github.com/urlencvet/urlencvet/testdata/libraries/wire"
)

func Faulty(value string) (string, error) {
	return serve(value, func(c fiber.Ctx) (string, error) {
		return url.QueryUnescape(fiber.Query[string](c, "q")) // want double-unescape
	})
}

func Sound(value string) (string, error) {
	return serve(value, func(c fiber.Ctx) (string, error) { return url.PathUnescape(fiber.Params[string](c, "name")) })
}

func serve(value string, read func(fiber.Ctx) (string, error)) (got string, err error) {
	app := fiber.New(fiber.Config{Immutable: true})
	app.Get("/items/:name", func(c fiber.Ctx) error {
		got, err = read(c)
		return nil
	})
	if _, err := app.Test(wire.Request(value), fiber.TestConfig{}); err != nil {
		return "", err
	}
	return got, err
}
