// The password is escaped for the DSN, and the log line is masked with a second QueryEscape.
// Changing only the DSN's copy to the %20 form leaks a password with a space.
package a

import (
	"net/url"
	"strings"
)

func DSN(password string) string {
	return "postgres://app:" + url.QueryEscape(password) + "@db.example/main"
}
func Masked(password string) string {
	return strings.ReplaceAll(DSN(password), url.QueryEscape(password), "***")
}
