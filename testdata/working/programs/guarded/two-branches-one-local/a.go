// A local is read only by the error branches of two decoders.
// Removing both leaves it declared and not used.
package a

import (
	"net/http"
	"net/url"
)

func Greet(w http.ResponseWriter, r *http.Request) {
	status := http.StatusBadRequest
	first, e1 := url.QueryUnescape(r.FormValue("first"))
	if e1 != nil {
		w.WriteHeader(status)
		return
	}
	last, e2 := url.QueryUnescape(r.FormValue("last"))
	if e2 != nil {
		w.WriteHeader(status)
		return
	}
	w.Header().Set("X-Name", first+" "+last)
}
