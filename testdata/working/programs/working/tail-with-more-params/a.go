// The variable holds the value and, on one branch, a further parameter.
// Escaping the variable swallows that parameter.
package a

import (
	"net/http"
)

func Next(w http.ResponseWriter, r *http.Request) {
	rest := r.FormValue("q")
	if r.Header.Get("X-Mobile") != "" {
		rest += "&view=small"
	}
	http.Redirect(w, r, "/s?q="+rest, http.StatusFound)
}
