// The signature over the escaped name is made by an imported package with its own QueryEscape.
// Changing only the link's escaper breaks verification.
package a

import (
	"cases/guarded/signer-in-subpackage/sign"
	"net/http"
	"net/url"
	"path"
)

func Request(object string) (*http.Request, error) {
	r, err := http.NewRequest("GET", "https://b.example/o/"+url.QueryEscape(object), nil)
	if err == nil {
		r.Header.Set("X-Sig", sign.Object(object))
	}
	return r, err
}
func Valid(r *http.Request) bool {
	return r.Header.Get("X-Sig") == sign.Raw(path.Base(r.URL.EscapedPath()))
}
