// A middleware stores the twice-decoded text in the context, where the guard reads it.
// Removing the decoder blinds the guard.
package a

import (
	"context"
	"net/http"
	"net/url"
	"strings"
)

type key struct{}

func Normalize(r *http.Request) *http.Request {
	s, err := url.QueryUnescape(r.FormValue("comment"))
	if err != nil {
		return r
	}
	return r.WithContext(context.WithValue(r.Context(), key{}, s))
}
func Denied(r *http.Request) bool {
	s, _ := r.Context().Value(key{}).(string)
	return strings.Contains(s, "<script")
}
