package model

import (
	"go/token"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/source/symbol"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
)

func escaper(dest place.Place) model {
	return func(c *Call) { c.returns(term.NewEscape(dest, 0, c.Site(), c.Args[0])) }
}

func decoder(dest place.Place) model {
	return func(c *Call) {
		c.returns(term.NewUnescape(dest, c.Site(), c.Args[0]))
		c.Use(term.Decode, c.Results[0])
	}
}

func render(op term.Op) model {
	return func(c *Call) {
		c.Use(term.Flush, c.Args[0])
		c.returns(term.NewRender(op, c.Site(), c.Args[0]))
	}
}

// parse keeps of a URL only what says how it is read: the scheme, and a base with a contract.
func parse(c *Call) {
	c.take(term.Escaped, place.URL, c.Args[0])
	u := term.NewUnknown("", c.Identity())
	if c.readsRequest() && c.Args[0].Prefix() == "" { // url.Parse(r.RequestURI), but not a route with a value of the request in it
		u = u.From(term.Requested)
	}
	if scheme, _, found := strings.Cut(c.Args[0].Prefix(), "://"); found {
		u = term.With(u, "Scheme", term.NewConst(scheme))
	}
	if base := plusPathIn(c.Args[0]); base != nil {
		u = term.With(u, "Host", base)
	}
	c.returns(u)
}

// plusPathIn returns the part of a URL that a contract declares to be for a server that reads a plus as a space, or nil.
func plusPathIn(u *term.Term) (base *term.Term) {
	u.Walk(func(t *term.Term) bool {
		if t.Form == term.Source && t.Place == place.PlusPath {
			base = t
		}
		return t.Has(term.Notable)
	})
	return base
}

// joinedElements returns what JoinPath adds to a path.
func joinedElements(c *Call) *term.Term {
	path := term.NewConcat(slash, term.NewJoin(c.operands(1), slash))
	if plusPathIn(c.Args[0]) != nil {
		c.take(term.Escaped, place.PlusPath, path)
	} else {
		c.take(term.Escaped, place.Path, path)
	}
	return term.NewEscape(place.Path, term.Lenient, c.Site(), path)
}

func joinPath(c *Call) {
	c.take(term.Escaped, place.URL, c.Args[0])
	c.returns(term.NewConcat(term.NewUnknown("", c.Identity()), joinedElements(c)))
}

func joinURLPath(c *Call) {
	c.Use(term.Flush, c.Args[0])
	joinedElements(c)
	c.returns(term.NewUnknown("", c.Identity()))
}

func resolveReference(c *Call) {
	c.Use(term.Flush, c.Args[0])
	c.Use(term.Flush, c.Args[1])
	c.returns(term.NewUnknown("", c.Identity()))
}

// userinfo returns a Userinfo as the text that it prints.
func userinfo(c *Call) {
	var parts []*term.Term
	for i, arg := range c.Args {
		if i > 0 {
			parts = append(parts, term.NewConst(":"))
		}
		c.take(term.Raw, place.Userinfo, arg)
		parts = append(parts, term.NewEscape(place.Userinfo, 0, c.Site(), arg))
	}
	c.returns(term.NewConcat(parts...))
}

// printUserinfo escapes what is not seen to be so, since a Userinfo stands for its text.
func printUserinfo(c *Call) {
	c.returns(term.NewEscape(place.Userinfo, term.Lenient, c.Site(), c.Args[0]))
}

func setValue(c *Call) {
	values, key, list := c.Args[0], c.Args[1], term.NewList(c.Args[2])
	if earlier := term.Entry(values, term.Key(key)); earlier != nil && c.Callee.Name() == "Add" {
		list = term.NewMany(term.NewChoice(term.Get(earlier, term.AnyElement, nil), c.Args[2]))
	}
	c.Writes(0, term.WithQueryPair(values, key, list, c.Site()))
}

// InValues returns what a url.Values of which nothing else is known holds, as it is read at pos.
func InValues(pos token.Pos) *term.Term {
	return term.NewSource(term.Raw, place.QueryValue, &term.Site{Symbol: symbol.Values, Pos: pos}, 0)
}

func getValue(c *Call) {
	list := term.Get(c.Args[0], term.Key(c.Args[1]), InValues(c.Pos).Under(term.Key(c.Args[1])))
	c.returns(term.Get(list, term.AnyElement, nil))
}

func escapeOperands(c *Call) {
	c.returns(term.NewEscape(place.QueryValue, 0, c.Site(), term.NewJoin(c.Args[0], term.Zero)))
}

// coded returns the model of an escaper or decoder of pct, whose receiver is the mode and whose last argument the text.
func coded(form term.Form) model {
	return func(c *Call) {
		c.returns(term.NewCoded(form, c.Site(), c.Args[len(c.Args)-1], c.Args[0]))
		if form == term.Unescape {
			c.Use(term.Decode, c.Results[0])
		}
	}
}

func appendCoded(form term.Form) model {
	return func(c *Call) {
		coded(form)(c)
		c.returns(term.NewConcat(c.Args[1], c.Results[0]))
	}
}
