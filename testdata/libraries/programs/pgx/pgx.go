// Package pgx passes a password to pgx.
package pgx

import (
	"encoding/base64"
	"fmt"
	"net/url"

	"github.com/jackc/pgx/v5/pgconn"
)

func Faulty(value string) (string, error) {
	return password(fmt.Sprintf("postgres://app:%s@localhost/shop", url.QueryEscape(value))) // want wrong-escape
}

func Sound(value string) (string, error) {
	dsn := url.URL{Scheme: "postgres", User: url.UserPassword("app", value), Host: "localhost", Path: "/shop"}
	return password(dsn.String())
}

// SoundKeywords uses the key=value form, where the slash and plus of base64 need no escaping.
func SoundKeywords(value string) (string, error) {
	encoded := base64.StdEncoding.EncodeToString([]byte(value))
	got, err := password(fmt.Sprintf("host=localhost user=app password=%s dbname=shop", encoded))
	if err != nil {
		return "", err
	}
	decoded, err := base64.StdEncoding.DecodeString(got)
	return string(decoded), err
}

// password returns what the driver would send to the server.
func password(dsn string) (string, error) {
	config, err := pgconn.ParseConfig(dsn)
	if err != nil {
		return "", err
	}
	return config.Password, nil
}
