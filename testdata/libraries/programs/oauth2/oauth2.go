// Package oauth2 signs in with x/oauth2.
package oauth2

import (
	"context"
	"net/http"
	"net/url"

	"golang.org/x/oauth2"

	"github.com/urlencvet/urlencvet/testdata/libraries/wire"
)

func Faulty(value string) (string, error) {
	return authorize(&oauth2.Config{RedirectURL: url.QueryEscape(value)}) // want double-escape
}

func Sound(value string) (string, error) {
	return authorize(&oauth2.Config{RedirectURL: value})
}

// SoundNested escapes a value inside the redirect URL, which needs both layers.
func SoundNested(value string) (string, error) {
	config := &oauth2.Config{RedirectURL: "https://app.example/callback?next=" + url.QueryEscape(value)}
	redirect, err := authorize(config)
	if err != nil {
		return "", err
	}
	callback, err := url.Parse(redirect)
	if err != nil {
		return "", err
	}
	return callback.Query().Get("next"), nil
}

func SoundCode(value string) (string, error) {
	return wire.Param("code", func(base string) error {
		config := &oauth2.Config{Endpoint: oauth2.Endpoint{TokenURL: base + "/token"}}
		_, err := config.Exchange(context.Background(), value)
		return err
	})
}

// authorize returns the redirect URL as the provider reads it.
func authorize(config *oauth2.Config) (string, error) {
	return wire.Param("redirect_uri", func(base string) error {
		config.Endpoint.AuthURL = base + "/authorize"
		resp, err := http.Get(config.AuthCodeURL("state"))
		if err != nil {
			return err
		}
		return resp.Body.Close()
	})
}
