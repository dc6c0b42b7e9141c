// Package rabbithole calls RabbitMQ's management API through a client that the table
// does not list: what GetVhost takes is inferred from its source.
package rabbithole

import (
	"net/url"

	rabbithole "github.com/michaelklishin/rabbit-hole/v3"

	"github.com/urlencvet/urlencvet/testdata/libraries/wire"
)

func Faulty(value string) (string, error) {
	return getVhost(url.PathEscape(value)) // want double-escape
}

func Sound(value string) (string, error) {
	return getVhost(value)
}

func getVhost(name string) (string, error) {
	return wire.Segment(func(base string) error {
		client, err := rabbithole.NewClient(base, "app", "secret")
		if err != nil {
			return err
		}
		_, err = client.GetVhost(name)
		return err
	})
}
