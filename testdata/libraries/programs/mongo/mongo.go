// Package mongo passes a password to the MongoDB driver.
package mongo

import (
	"net/url"
	"strings"

	"go.mongodb.org/mongo-driver/v2/x/mongo/driver/connstring"
)

func Faulty(value string) (string, error) {
	return password("mongodb://app:" + url.QueryEscape(value) + "@localhost/shop") // want wrong-escape
}

func Sound(value string) (string, error) {
	return password("mongodb://app:" + strings.ReplaceAll(url.QueryEscape(value), "+", "%20") + "@localhost/shop")
}

// password returns what the driver would send to the server.
func password(dsn string) (string, error) {
	config, err := connstring.Parse(dsn)
	if err != nil {
		return "", err
	}
	return config.Password, nil
}
