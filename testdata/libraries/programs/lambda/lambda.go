// Package lambda reads the key of an S3 event.
package lambda

import (
	"encoding/json"
	"net/url"

	"github.com/aws/aws-lambda-go/events"
)

func Faulty(value string) (string, error) {
	object, err := announce(value)
	if err != nil {
		return "", err
	}
	return url.QueryUnescape(object.URLDecodedKey) // want double-unescape
}

func Sound(value string) (string, error) {
	object, err := announce(value)
	if err != nil {
		return "", err
	}
	return url.QueryUnescape(object.Key)
}

func SoundDecoded(value string) (string, error) {
	object, err := announce(value)
	return object.URLDecodedKey, err
}

// announce returns the object as a handler gets it.
func announce(key string) (*events.S3Object, error) {
	object := new(events.S3Object)
	return object, json.Unmarshal([]byte(`{"key": "`+url.QueryEscape(key)+`"}`), object)
}
