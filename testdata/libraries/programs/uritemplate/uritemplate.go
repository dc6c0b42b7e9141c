// Package uritemplate fills a template of RFC 6570.
package uritemplate

import (
	"net/url"
	"path"

	"github.com/yosida95/uritemplate/v3"
)

func Faulty(value string) (string, error) {
	return get(url.PathEscape(value)) // want double-escape
}

// Sound escapes for itself, because the library writes a letter such as é as one byte.
func Sound(value string) (string, error) {
	link, err := uritemplate.MustNew("/items/").Expand(nil)
	if err != nil {
		return "", err
	}
	return url.PathUnescape(path.Base(link + url.PathEscape(value)))
}

func get(name string) (string, error) {
	link, err := uritemplate.MustNew("/items/{name}").Expand(uritemplate.Values{"name": uritemplate.String(name)})
	if err != nil {
		return "", err
	}
	return url.PathUnescape(path.Base(link))
}
