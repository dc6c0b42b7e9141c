package wrongescape

import (
	"net/http"
	"net/url"
	"testing"
)

func TestRoute(t *testing.T) {
	http.Get("/a/" + url.QueryEscape(t.Name())) // want `wrong-escape`
	http.Get("/a/" + Encoded(t.Name()))
	fetchTag("https://h.example", t.Name())
	url.Parse("https://h.example/%zz")
}
