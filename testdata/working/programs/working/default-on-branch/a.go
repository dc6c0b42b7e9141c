// The default search is a literal written in query form, with "+" for its space.
// Escaping the variable at the join sends a literal plus.
package a

import (
	"net/http"
)

func Go(w http.ResponseWriter, r *http.Request) {
	q := r.FormValue("q")
	if q == "" {
		q = "is:open+label:bug"
	}
	http.Redirect(w, r, "/issues?q="+q, http.StatusFound)
}
