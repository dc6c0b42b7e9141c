// Package fiber3 tells fiber v3 to decode the path.
package fiber3

import (
	"net/url"
	"strings"

	"github.com/gofiber/fiber/v3"

	"github.com/urlencvet/urlencvet/testdata/libraries/wire"
)

func Faulty(value string) (string, error) {
	return serve(value, func(c fiber.Ctx) (string, error) {
		return url.QueryUnescape(c.Query("q")) // want double-unescape
	})
}

func Sound(value string) (string, error) {
	return serve(value, func(c fiber.Ctx) (string, error) {
		return c.Params("name"), nil
	})
}

// SoundRedirect escapes a parameter that would be escaped already without UnescapePath.
func SoundRedirect(value string) (string, error) {
	return serve(value, func(c fiber.Ctx) (string, error) {
		if err := c.Redirect().To("/next/" + url.PathEscape(c.Params("name"))); err != nil {
			return "", err
		}
		return url.PathUnescape(strings.TrimPrefix(c.GetRespHeader("Location"), "/next/"))
	})
}

func serve(value string, read func(fiber.Ctx) (string, error)) (got string, err error) {
	app := fiber.New(fiber.Config{Immutable: true, UnescapePath: true})
	app.Get("/items/:name", func(c fiber.Ctx) error {
		got, err = read(c)
		return nil
	})
	if _, err := app.Test(wire.Request(value), fiber.TestConfig{}); err != nil {
		return "", err
	}
	return got, err
}
