// Package mysql passes a password to the MySQL driver, which never decodes it.
package mysql

import (
	"net/url"

	"github.com/go-sql-driver/mysql"
)

func Faulty(value string) (string, error) {
	return password("app:" + url.QueryEscape(value) + "@tcp(localhost)/shop") // want wrong-escape
}

func Sound(value string) (string, error) {
	return password("app:" + value + "@tcp(localhost)/shop")
}

func SoundConfig(value string) (string, error) {
	config := mysql.NewConfig()
	config.User, config.Passwd = "app", value
	return password(config.FormatDSN())
}

// SoundParam escapes a parameter, which the driver does decode.
func SoundParam(value string) (string, error) {
	config, err := mysql.ParseDSN("app@tcp(localhost)/shop?note=" + url.QueryEscape(value))
	if err != nil {
		return "", err
	}
	return config.Params["note"], nil
}

// password returns what the driver would send to the server.
func password(dsn string) (string, error) {
	config, err := mysql.ParseDSN(dsn)
	if err != nil {
		return "", err
	}
	return config.Passwd, nil
}
