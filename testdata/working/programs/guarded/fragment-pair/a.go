// The fragment is escaped before URL.Fragment and decoded after it, then looked up.
// Dropping the writer's layer alone turns "C++" into "C  ".
package a

import (
	"net/url"
)

var anchors = map[string]int{"C++": 7}

func Link(section string) string {
	u := url.URL{Scheme: "https", Host: "d.example", Path: "/guide", Fragment: url.QueryEscape(section)}
	return u.String()
}
func Line(link string) int {
	u, _ := url.Parse(link)
	s, _ := url.QueryUnescape(u.Fragment)
	return anchors[s]
}
