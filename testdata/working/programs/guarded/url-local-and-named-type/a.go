// The value has a named string type, and a local called url is in scope.
// The added escaper needs a conversion and another package name.
package a

import "net/http"

type Term string

func Moved(w http.ResponseWriter, r *http.Request) {
	url := Term("/find?q=")
	term := Term(r.FormValue("q"))
	http.Redirect(w, r, string(url+term), http.StatusFound)
}
