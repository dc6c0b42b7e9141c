// Package idna converts a host name with x/net/idna.
package idna

import (
	"net/url"

	"golang.org/x/net/idna"
)

func Faulty(value string) (string, error) {
	label, err := idna.ToASCII(url.PathEscape(value)) // want wrong-escape
	if err != nil {
		return "", err
	}
	return idna.ToUnicode(label)
}

func Sound(value string) (string, error) {
	label, err := idna.ToASCII(value)
	if err != nil {
		return "", err
	}
	return idna.ToUnicode(label)
}
