// Is tells whether a request is the one for an account, by rebuilding its escaped path.
// Changing only the sender's escaper makes the comparison fail for mail addresses.
package a

import (
	"net/http"
	"net/url"
	"strings"
)

func Request(account string) (*http.Request, error) {
	return http.NewRequest("GET", "https://x.example/acct/"+url.QueryEscape(account), nil)
}
func Is(r *http.Request, account string) bool {
	return strings.HasSuffix(r.URL.EscapedPath(), url.QueryEscape(account))
}
