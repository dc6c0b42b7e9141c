// The returned link is also written into HTML by a caller in the package.
// PathEscape keeps "&", so the name "x&copy" is shown to the browser as an entity.
package a

import (
	"fmt"
	"io"
	"net/http"
	"net/url"
)

func link(name string) string                    { return "https://x.example/u/" + url.QueryEscape(name) }
func Request(name string) (*http.Request, error) { return http.NewRequest("GET", link(name), nil) }
func Sitemap(w io.Writer, name string)           { fmt.Fprintf(w, "<url><loc>%s</loc></url>", link(name)) }
