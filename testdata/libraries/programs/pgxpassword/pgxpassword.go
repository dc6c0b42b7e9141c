// Package pgxpassword meets the two ways in which pgx reads a URL otherwise than net/url.
package pgxpassword

import (
	"net/url"
	"strings"

	"github.com/jackc/pgx/v5/pgconn"
)

func Faulty(value string) (string, error) {
	config, err := pgconn.ParseConfig("postgres://app:" + url.PathEscape(value) + "@localhost/shop") // want wrong-escape
	if err != nil {
		return "", err
	}
	return config.Password, nil
}

// Sound spells a space as %20, since a plus in the query stays a plus.
func Sound(value string) (string, error) {
	config, err := pgconn.ParseConfig("postgres://localhost/shop?application_name=" + strings.ReplaceAll(url.QueryEscape(value), "+", "%20"))
	if err != nil {
		return "", err
	}
	return config.RuntimeParams["application_name"], nil
}
