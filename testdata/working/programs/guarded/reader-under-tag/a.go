// The second decoder of the pair lives in a file under the integration tag.
// Removing the writer's extra layer breaks that build's reader.
package a

import (
	"net/url"
)

func Link(note string) string {
	q := url.Values{}
	q.Set("note", url.QueryEscape(note))
	return "https://x.example/n?" + q.Encode()
}
