// Both ends agree on an extra layer over the password in the userinfo.
// Removing the writer's escaper alone makes the reader fail on "%".
package a

import (
	"errors"
	"net/url"
)

func Addr(user, secret string) string {
	u := url.URL{Scheme: "amqp", Host: "mq.example", User: url.UserPassword(user, url.QueryEscape(secret))}
	return u.String()
}
func Secret(addr string) (string, error) {
	u, err := url.Parse(addr)
	if err != nil {
		return "", err
	}
	p, _ := u.User.Password()
	if p == "" {
		return "", errors.New("no password")
	}
	s, err := url.QueryUnescape(p)
	if err != nil || len(s) < 4 {
		return "", errors.New("bad password")
	}
	return s, nil
}
