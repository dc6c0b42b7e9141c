// Package sqlx passes a password through sqlx.
package sqlx

import (
	"database/sql"
	"database/sql/driver"
	"errors"
	"net/url"

	"github.com/go-sql-driver/mysql"
	"github.com/jmoiron/sqlx"
)

func Faulty(value string) (string, error) {
	return password("app:" + url.QueryEscape(value) + "@/shop") // want wrong-escape
}

func Sound(value string) (string, error) { return password("app:" + value + "@/shop") }

// A refuser is a driver that fails with the name that it was given.
type refuser struct{}

func (refuser) Open(dsn string) (driver.Conn, error) { return nil, errors.New(dsn) }

func init() { sql.Register("refuser", refuser{}) }

func password(dsn string) (string, error) {
	_, refusal := sqlx.Connect("refuser", dsn)
	config, err := mysql.ParseDSN(refusal.Error())
	if err != nil {
		return "", err
	}
	return config.Passwd, nil
}
