// Package redis passes a password to go-redis.
package redis

import (
	"net/url"

	"github.com/redis/go-redis/v9"
)

func Faulty(value string) (string, error) {
	return password("redis://app:" + url.QueryEscape(value) + "@localhost/0") // want wrong-escape
}

func Sound(value string) (string, error) {
	dsn := url.URL{Scheme: "redis", User: url.UserPassword("app", value), Host: "localhost", Path: "/0"}
	return password(dsn.String())
}

// password returns what the driver would send to the server.
func password(dsn string) (string, error) {
	config, err := redis.ParseURL(dsn)
	if err != nil {
		return "", err
	}
	return config.Password, nil
}
