package codec

import (
	"strings"

	"github.com/urlencvet/urlencvet/pct"
)

// An address is a URL or a relative reference, cut at its delimiters as
// RFC 3986 says and otherwise as it was written. url.Parse would not do: it
// refuses the broken URLs that people want to look at, and decodes the others.
type address struct {
	scheme, user, password, host, port, path, query, fragment string

	hasAuthority, hasUser, hasPassword, hasPort, hasFragment bool

	hostOffset, queryOffset int // where they start in the URL
}

func splitAddress(url string) address {
	var a address
	url, a.fragment, a.hasFragment = strings.Cut(url, "#")
	url, a.query, _ = strings.Cut(url, "?")
	a.path, a.queryOffset = url, len(url)+len("?")
	if scheme, rest, ok := strings.Cut(url, ":"); ok && scheme != "" && !strings.Contains(scheme, "/") {
		a.scheme, a.path = scheme, rest
	}
	if rest, ok := strings.CutPrefix(a.path, "//"); ok {
		authority, _, _ := strings.Cut(rest, "/")
		a.path = rest[len(authority):]
		a.splitAuthority(authority, len(url)-len(rest))
	}
	return a
}

func (a *address) splitAuthority(authority string, offset int) {
	a.hasAuthority = true
	at := strings.LastIndexByte(authority, '@')
	if a.hasUser = at >= 0; a.hasUser {
		a.user, a.password, a.hasPassword = strings.Cut(authority[:at], ":")
	}
	a.host, a.hostOffset = authority[at+1:], offset+at+1

	afterIPv6 := 0
	if strings.HasPrefix(a.host, "[") {
		afterIPv6 = strings.IndexByte(a.host, ']') + 1
	}
	if name, port, ok := strings.Cut(a.host[afterIPv6:], ":"); ok {
		a.host, a.port, a.hasPort = a.host[:afterIPv6]+name, port, true
	}
}

// queryMode returns the mode in which a receiver decodes the query.
func (a address) queryMode() pct.Mode {
	if plainScheme.MatchString(a.scheme) {
		return pct.Component
	}
	return pct.Form
}
