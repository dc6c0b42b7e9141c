// The decoded text is stored in a struct, and a method checks it later.
// Removing the decoder lets a doubly escaped ".." pass.
package a

import (
	"net/http"
	"net/url"
	"strings"
)

type Probe struct{ Text string }

func Read(r *http.Request) *Probe {
	s, _ := url.PathUnescape(r.URL.Path)
	return &Probe{Text: s}
}
func (p *Probe) Hostile() bool { return strings.Contains(p.Text, "..") }
