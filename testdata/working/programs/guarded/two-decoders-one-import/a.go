// Two removable decoders share err and are the only uses of net/url and fmt.
// Each fix alone keeps the imports; together they must drop them.
package a

import (
	"fmt"
	"net/http"
	"net/url"
)

func Pair(r *http.Request) (string, error) {
	a, err := url.QueryUnescape(r.FormValue("a"))
	if err != nil {
		return "", fmt.Errorf("a: %w", err)
	}
	b, err := url.QueryUnescape(r.FormValue("b"))
	if err != nil {
		return "", fmt.Errorf("b: %w", err)
	}
	return a + b, nil
}
