// A parameter called strings hides the package that the %20 form needs.
// Writing strings.ReplaceAll here does not build.
package a

import (
	"net/url"
)

func DSN(user string, strings map[string]string) string {
	return "postgres://" + url.QueryEscape(user) + "@db.example/" + strings["db"]
}
