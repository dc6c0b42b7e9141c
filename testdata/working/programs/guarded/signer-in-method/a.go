// The signer is a method that escapes the same field again for its canonical string.
// Changing only the link makes every signature with a space or "@" fail.
package a

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"io"
	"net/http"
	"net/url"
)

type Grant struct{ Object string }

func mac(s string) string {
	h := hmac.New(sha256.New, []byte("k"))
	io.WriteString(h, s)
	return hex.EncodeToString(h.Sum(nil))
}
func (g Grant) canonical() string { return "GET\n/o/" + url.QueryEscape(g.Object) }
func (g Grant) Request() (*http.Request, error) {
	r, err := http.NewRequest("GET", "https://blob.example/o/"+url.QueryEscape(g.Object), nil)
	if err != nil {
		return nil, err
	}
	r.Header.Set("X-Sig", mac(g.canonical()))
	return r, nil
}
func Verify(r *http.Request) bool { return r.Header.Get("X-Sig") == mac("GET\n"+r.URL.EscapedPath()) }
