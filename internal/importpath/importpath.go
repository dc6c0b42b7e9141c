// Package importpath matches the symbols of contracts with packages.
package importpath

import "strings"

// moved gives the modules that have a new path their old one.
var moved = strings.NewReplacer("resty.dev/", "github.com/go-resty/resty/")

// Plain drops from an import path or symbol its vendor folder and major versions, and gives a module that moved its old path.
func Plain(path string) string {
	if _, vendored, ok := strings.Cut(path, "/vendor/"); ok {
		path = vendored
	}
	return withoutVersions(moved.Replace(path))
}

func withoutVersions(path string) string {
	head, tail, found := strings.Cut(path, "/v")
	if !found {
		return path
	}
	if rest := strings.TrimLeft(tail, "0123456789"); rest != tail && (rest == "" || rest[0] == '/' || rest[0] == '.') {
		return head + rest
	}
	return head + "/v" + withoutVersions(tail)
}

// Owns reports whether a symbol such as example.com/api.Client.Get is about the package with that path.
func Owns(path, symbol string) bool {
	name, ok := strings.CutPrefix(Plain(symbol), Plain(path)+".")
	return ok && !strings.Contains(name, "/")
}
