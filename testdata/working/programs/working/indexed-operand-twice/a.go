// One operand is printed twice in a URL: in the query and in the path.
// QueryEscape on the operand turns the path's space into a plus.
package a

import (
	"fmt"
	"net/http"
)

func Lookup(r *http.Request) (*http.Request, error) {
	return http.NewRequest("GET", fmt.Sprintf("https://x.example/w/%[1]s?q=%[1]s", r.FormValue("q")), nil)
}
