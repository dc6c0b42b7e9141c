// Package pq passes a password to lib/pq.
package pq

import (
	"net/url"

	"github.com/lib/pq"
)

func Faulty(secret string) (string, error) {
	return password("postgres://app:" + secret + "@localhost/shop") // want missing-escape
}

func Sound(value string) (string, error) {
	dsn := url.URL{Scheme: "postgres", User: url.UserPassword("app", value), Host: "localhost", Path: "/shop"}
	return password(dsn.String())
}

// password returns what the driver would send to the server.
func password(dsn string) (string, error) {
	config, err := pq.NewConfig(dsn)
	if err != nil {
		return "", err
	}
	return config.Password, nil
}
