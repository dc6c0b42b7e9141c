// Package gorm passes a password to gorm's MySQL driver.
package gorm

import (
	"net/url"

	"gorm.io/driver/mysql"
)

func Faulty(value string) (string, error) {
	return password("app:" + url.QueryEscape(value) + "@/shop") // want wrong-escape
}

func Sound(value string) (string, error) { return password("app:" + value + "@/shop") }

func password(dsn string) (string, error) {
	return mysql.Open(dsn).(*mysql.Dialector).DSNConfig.Passwd, nil
}
