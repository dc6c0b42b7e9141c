package model

import (
	"regexp"
	"slices"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/source/symbol"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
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
	switch {
	case strings.EqualFold(header, "Link") && strings.HasPrefix(value.Prefix(), "<"): // </page/2>; rel="next"
		c.take(term.Escaped, place.URL, term.NewEdit(term.Before, term.NewEdit(term.TrimPrefix, value, term.NewConst("<")), term.NewConst(">")))
	case strings.EqualFold(header, "Refresh") && refreshKey(value) != "": // 0; url=/page
		c.take(term.Escaped, place.URL, term.NewEdit(term.After, value, term.NewConst(refreshKey(value))))
	}
}

var urlKey = regexp.MustCompile(`(?i); *url=`)

// refreshKey returns what stands before the URL in the value of a Refresh header, as it is spelled there.
func refreshKey(value *term.Term) (key string) {
	value.Contains(func(t *term.Term) bool {
		key = urlKey.FindString(t.Str)
		return key != ""
	})
	return key
}

func getHeader(c *Call) {
	state, dest := term.Either, place.Verbatim
	if holdsURL(c.Args[1].Prefix()) {
		state, dest = term.Escaped, place.URL
	}
	value := term.NewSource(state, dest, c.Site(), c.Identity())
	if dest == place.Verbatim && c.Args[0].Contains(func(t *term.Term) bool { return t.Origin == term.Requested }) {
		value = value.Under(term.Key(c.Args[1])).From(term.Requested)
	}
	c.returns(value)
}

// handle gives a handler only the paths that exact patterns match.
func handle(c *Call) {
	patterns, handler := c.Args[len(c.Args)-2], c.Args[len(c.Args)-1]
	var paths []*term.Term
	for _, pattern := range patterns.Options() {
		path, isExact := exactPath(pattern.Unguarded())
		if !isExact {
			c.RunOpaque()
			return
		}
		paths = append(paths, term.NewConst(path))
	}
	request := term.With(term.Anything, "URL", term.With(term.RequestURL, "Path", term.NewChoice(paths...)))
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

// serveProxy sends the URL of the request on.
func serveProxy(c *Call) {
	c.RunOpaque()
	c.Uses = append(c.Uses, forwarding(c.Args[2], c.Site()))
}

// ProxyHook returns what a reverse proxy does with the function in one of its fields, if that may change the URL that it requests.
func ProxyHook(field *term.Site, hook *term.Term) (term.Use, bool) {
	switch field.Symbol {
	case symbol.ProxyDirector:
		return forwarding(term.NewConfigured(hook, term.Anything), field), true
	case symbol.ProxyRewrite:
		return forwarding(term.Get(term.NewConfigured(hook, term.Anything), "Out", nil), field), true
	}
	return term.Use{}, false
}

func forwarding(request *term.Term, site *term.Site) term.Use {
	target := term.NewRender(term.URLRequest, site, term.Get(request, "URL", term.RequestURL))
	return term.Use{Kind: term.Sink, State: term.Escaped, Place: place.URL, Site: *site, Text: term.NewConcat(term.NewConst("http://host/"), target)}
}

// handlePath gives a handler of grpc-gateway the parameters of its route, which are decoded unless the mux has another mode.
func handlePath(c *Call) {
	state := term.Raw
	if c.Registry.mentions(c.Callee.Pkg().Scope().Lookup("WithUnescapingMode")) {
		state = term.Either
	}
	params := term.NewSource(state, place.Segment, c.Site(), c.Identity()).From(term.Requested)
	c.Use(term.Invoke, term.NewInvocation(c.Args[len(c.Args)-1], "", []*term.Term{term.Anything, term.Anything, params}))
}
