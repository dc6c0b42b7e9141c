package api

import (
	"slices"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/place"
	"github.com/urlencvet/urlencvet/analyzer/internal/term"
)

func holdsURL(header string) bool {
	return slices.Contains([]string{"location", "content-location", "destination", "referer"}, strings.ToLower(header))
}

// absoluteIn returns the value of a header after a base that is not seen, if the header takes no relative URL.
func absoluteIn(header string, value *term.Term) *term.Term {
	if strings.EqualFold(header, "Destination") && value.Prefix() == "" {
		return term.NewConcat(term.Anything, value)
	}
	return value
}

func setHeader(c *Call) {
	header, value := c.Args[1].Str, c.Args[2]
	if c.Args[1].Form == term.Const && holdsURL(header) {
		c.take(term.Escaped, place.URL, absoluteIn(header, value))
		return
	}
	c.Use(term.Leave, value)
	c.Use(term.Stash, value)
	switch prefix := strings.ToLower(value.Prefix()); {
	case strings.EqualFold(header, "Link") && strings.HasPrefix(prefix, "<"): // </page/2>; rel="next"
		c.take(term.Escaped, place.URL, term.NewEdit(term.Before, term.NewEdit(term.TrimPrefix, value, term.NewConst("<")), term.NewConst(">")))
	case strings.EqualFold(header, "Refresh") && strings.Contains(prefix, "url="): // 0; url=/page
		c.take(term.Escaped, place.URL, term.NewEdit(term.TrimPrefix, value, term.NewConst(value.Prefix()[:strings.Index(prefix, "url=")+len("url=")])))
	}
}

func getHeader(c *Call) {
	state, dest := term.Either, place.Verbatim
	if holdsURL(c.Args[1].Prefix()) {
		state, dest = term.Escaped, place.URL
	}
	c.returns(term.NewSource(state, dest, c.Site(), c.Identity()))
}

// handle gives a handler only the one path that an exact pattern matches.
func handle(c *Call) {
	pattern, handler := c.Args[len(c.Args)-2], c.Args[len(c.Args)-1]
	path, isExact := exactPath(pattern)
	if !isExact {
		c.RunOpaque()
		return
	}
	request := term.With(term.Anything, "URL", term.With(term.RequestURL, "Path", term.NewConst(path)))
	c.Use(term.Invoke, term.NewInvocation(handler, "", []*term.Term{term.Anything, request}))
}

// exactPath returns the path of a pattern like "GET /docs" or "/docs/{$}", which has no wildcard and no subtree.
func exactPath(pattern *term.Term) (string, bool) {
	if pattern.Form != term.Const || strings.HasSuffix(pattern.Str, "/") {
		return "", false
	}
	path := strings.TrimSuffix(pattern.Str[strings.IndexByte(pattern.Str+"/", '/'):], "{$}")
	return path, path != "" && !strings.Contains(path, "{")
}

func joinHostPort(c *Call) { c.returns(term.NewConcat(c.Args[0], term.NewConst(":"), c.Args[1])) }
