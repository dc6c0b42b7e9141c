// The text is decoded once more so that the redactor sees addresses that were escaped twice.
// Removing the decoder leaks them to the audit trail.
package a

import (
	"io"
	"net/http"
	"net/url"
	"regexp"
)

var mail = regexp.MustCompile(`\w+@\w+\.\w+`)

func Audit(w io.Writer, r *http.Request) {
	s, err := url.QueryUnescape(r.FormValue("note"))
	if err != nil {
		return
	}
	io.WriteString(w, mail.ReplaceAllString(s, "[mail]"))
}
