package flow

import (
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/text"
)

func urlModel(name string) model {
	switch name {
	case "QueryEscape":
		return escaper(text.QueryValue)
	case "PathEscape":
		return escaper(text.Segment)
	case "QueryUnescape":
		return decoder(text.QueryValue)
	case "PathUnescape":
		return decoder(text.Segment)
	case "Parse":
		return parse
	case "JoinPath":
		return joinPath
	case "URL.JoinPath":
		return joinURLPath
	case "URL.String":
		return render(text.URLString)
	case "URL.RequestURI":
		return render(text.URLRequest)
	case "URL.EscapedPath":
		return render(text.URLPath)
	case "Values.Encode":
		return render(text.ValuesEncode)
	case "URL.ResolveReference":
		return resolveReference
	case "URL.Hostname", "URL.Port", "URL.IsAbs", "Values.Has", "Values.Del":
		return func(*call) {}
	case "User", "UserPassword":
		return userinfo
	case "Userinfo.String":
		return same
	case "Values.Set", "Values.Add":
		return setValue
	case "Values.Get":
		return func(c *call) {
			list := text.Get(c.args[0], text.Key(c.args[1]), nil)
			c.returns(text.Get(list, text.AnyElement, nil))
		}
	}
	return nil
}

func escaper(place text.Place) model {
	return func(c *call) { c.returns(text.NewEscape(place, 0, c.site(), c.args[0])) }
}

func decoder(place text.Place) model {
	return func(c *call) {
		c.returns(text.NewUnescape(place, c.site(), c.args[0]))
		c.use(text.Decode, c.Results[0])
	}
}

func render(op text.Op) model {
	return func(c *call) {
		c.use(text.Flush, c.args[0])
		c.returns(text.NewRender(op, c.site(), c.args[0]))
	}
}

// parse keeps of a URL only the scheme, which says how its query is read.
func parse(c *call) {
	c.take(text.Escaped, text.URL, c.args[0])
	u := text.NewUnknown("", c.identity())
	if scheme, _, found := strings.Cut(c.args[0].Prefix(), "://"); found {
		u = text.With(u, "Scheme", text.NewConst(scheme))
	}
	c.returns(u)
}

// joinedElements returns what JoinPath adds to a path.
func joinedElements(c *call) *text.Term {
	path := text.NewConcat(slash, text.NewJoin(c.args[1], slash))
	c.take(text.Escaped, text.Path, path)
	return text.NewEscape(text.Path, text.Lenient, c.site(), path)
}

func joinPath(c *call) {
	c.take(text.Escaped, text.URL, c.args[0])
	c.returns(text.NewConcat(text.NewUnknown("", c.identity()), joinedElements(c)))
}

func joinURLPath(c *call) {
	c.use(text.Flush, c.args[0])
	joinedElements(c)
	c.returns(text.NewUnknown("", c.identity()))
}

func resolveReference(c *call) {
	c.use(text.Flush, c.args[0])
	c.use(text.Flush, c.args[1])
	c.returns(text.NewUnknown("", c.identity()))
}

// userinfo returns a Userinfo as the text that it prints.
func userinfo(c *call) {
	var parts []*text.Term
	for i, arg := range c.args {
		if i > 0 {
			parts = append(parts, text.NewConst(":"))
		}
		c.take(text.Raw, text.Userinfo, arg)
		parts = append(parts, text.NewEscape(text.Userinfo, 0, c.site(), arg))
	}
	c.returns(text.NewConcat(parts...))
}

func setValue(c *call) {
	values, key, list := c.args[0], c.args[1], text.NewList(c.args[2])
	if earlier := text.Entry(values, text.Key(key)); earlier != nil && c.callee.Name() == "Add" {
		list = text.NewMany(text.NewChoice(text.Get(earlier, text.AnyElement, nil), c.args[2]))
	}
	c.writes(0, withQueryPair(values, key, list, c.site()))
}
