// Package sling sends with sling.
package sling

import (
	"net/url"

	"github.com/dghubble/sling"

	"github.com/urlencvet/urlencvet/testdata/libraries/wire"
)

func Faulty(value string) (string, error) {
	return wire.Segment(func(base string) error {
		_, err := sling.New().Base(base).Get("/items/" + url.QueryEscape(value)).ReceiveSuccess(nil) // want wrong-escape
		return err
	})
}

func Sound(value string) (string, error) {
	return wire.Segment(func(base string) error {
		_, err := sling.New().Base(base).Get("/items/" + url.PathEscape(value)).ReceiveSuccess(nil)
		return err
	})
}
