// Package example has three bugs for urlencvet to find.
package example

import (
	"net/http"
	"net/url"
)

// Product fetches a product by its name.
func Product(name string) (*http.Response, error) {
	return http.Get("https://shop.example/products/" + url.QueryEscape(name))
}

// Search returns the link to a search.
func Search(words string) string {
	query := url.Values{}
	query.Set("q", url.QueryEscape(words))
	return "https://shop.example/search?" + query.Encode()
}

// Tag returns the tag that a request asks for.
func Tag(r *http.Request) (string, error) {
	return url.PathUnescape(r.PathValue("tag"))
}
