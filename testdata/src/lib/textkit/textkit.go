// Package textkit knows nothing of URLs.
package textkit

import (
	"strings"
)

func Map[T, U any](in []T, f func(T) U) (out []U) {
	for _, v := range in {
		out = append(out, f(v))
	}
	return out
}

func Slashed(parts ...string) string { return "/" + strings.Join(parts, "/") }
