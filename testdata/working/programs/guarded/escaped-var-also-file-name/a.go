// The escaped name is a query value and, through a closure, a file name.
// Removing the escaper lets "../" out of the spool folder.
package a

import (
	"net/url"
	"path/filepath"
)

func Spool(dir, name string) (link string, file func() string) {
	safe := url.QueryEscape(name)
	q := url.Values{}
	q.Set("job", safe)
	return "https://x.example/j?" + q.Encode(), func() string { return filepath.Join(dir, safe) }
}
