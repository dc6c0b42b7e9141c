// Package jwt sends tokens and ids whose letters no escaper changes.
package jwt

import (
	"net/url"
	"strings"

	"github.com/golang-jwt/jwt/v5"
	"github.com/google/uuid"
)

var key = []byte("key")

func Faulty(value string) (string, error) {
	u, err := url.Parse("https://h/" + url.QueryEscape(value)) // want wrong-escape
	return strings.TrimPrefix(u.Path, "/"), err
}

func Sound(value string) (string, error) {
	signed, err := jwt.NewWithClaims(jwt.SigningMethodHS256, jwt.MapClaims{"sub": value}).SignedString(key)
	if err != nil {
		return "", err
	}
	u, err := url.Parse("https://h/" + url.QueryEscape(uuid.NewString()) + "/" + url.QueryEscape(signed))
	if err != nil {
		return "", err
	}
	token, err := jwt.Parse(u.Path[strings.LastIndexByte(u.Path, '/')+1:], func(*jwt.Token) (any, error) { return key, nil })
	if err != nil {
		return "", err
	}
	return token.Claims.GetSubject()
}
