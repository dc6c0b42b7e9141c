// The reader cuts the token off the whole link and decodes the base64 itself.
// Escaping at the writer alone leaves %3D in the token.
package a

import (
	"encoding/base64"
	"strings"
)

const prefix = "https://x.example/join?code="

func Invite(b []byte) string { return prefix + base64.StdEncoding.EncodeToString(b) }
func Code(link string) ([]byte, error) {
	return base64.StdEncoding.DecodeString(strings.TrimPrefix(link, prefix))
}
