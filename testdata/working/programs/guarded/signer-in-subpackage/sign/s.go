package sign

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"net/url"
)

func Raw(s string) string {
	h := hmac.New(sha256.New, []byte("k"))
	h.Write([]byte(s))
	return hex.EncodeToString(h.Sum(nil))
}
func Object(name string) string { return Raw(url.QueryEscape(name)) }
