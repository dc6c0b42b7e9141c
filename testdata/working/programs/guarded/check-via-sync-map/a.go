// The twice-decoded text is kept per request in a sync.Map, and a guard reads it back.
// Removing the decoder blinds the guard.
package a

import (
	"net/http"
	"net/url"
	"strings"
	"sync"
)

var seen sync.Map

func Note(r *http.Request)         { s, _ := url.QueryUnescape(r.FormValue("text")); seen.Store(r, s) }
func Hostile(r *http.Request) bool { v, _ := seen.Load(r); return strings.Contains(v.(string), "<") }
