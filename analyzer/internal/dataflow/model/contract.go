package model

import (
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/contract"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/source/gotype"
	"github.com/urlencvet/urlencvet/analyzer/internal/source/symbol"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
)

func (c *Call) takeArguments(slots contract.Contract) {
	for i, arg := range c.Args {
		switch slot, ok := slots.Find(contract.Arg, i-c.Receivers()); {
		case i < c.Receivers() && !gotype.Is(c.Callee.Signature().Recv().Type(), "net/url", "Userinfo"): // u.Query()
			c.Use(term.Flush, arg)
		case !ok || slot.State == term.Either:
			c.Use(term.Inspect, arg)
		case slot.Place == place.Body && slot.State == term.Escaped:
			c.takeBody(arg)
		default:
			c.take(slot.Takes(), slot.Place, arg)
		}
	}
}

func (c *Call) returnResults(slots contract.Contract) {
	for i := range c.Signature.Results().Len() {
		result := term.NewUnknown("", c.Identity()+uint64(i))
		if slot, ok := slots.Find(contract.Result, i); ok {
			result = c.source(slot)
		}
		c.Results = append(c.Results, result)
	}
}

func (c *Call) source(slot contract.Slot) *term.Term {
	source := term.NewSource(slot.State, slot.Place, c.Site(), c.Identity()).Under(c.keyName()).From(slot.Origin)
	switch {
	case slot.Local:
		return term.OnlyHere(source)
	case c.readsRequest():
		return source.From(term.Requested)
	case c.Site().Symbol == symbol.URLQuery && c.Args[0].Form == term.Param: // like a field, it is known once the URL is
		return term.Get(c.Args[0], "Query()", source)
	}
	return source
}

// readsRequest reports whether the call is like r.URL.Query() or url.Parse(r.RequestURI).
func (c *Call) readsRequest() bool {
	if len(c.Args) == 0 || c.Callee.Pkg().Path() != "net/url" {
		return false
	}
	return c.Args[0].Contains(func(t *term.Term) bool { return t.Origin == term.Requested })
}

// keyName names the element that a getter such as r.FormValue("q") reads.
func (c *Call) keyName() string {
	if c.Signature.Params().Len() == 0 {
		return term.AnyElement
	}
	return term.Key(c.Args[c.Receivers()])
}

// takeBody records the body of a request, which is no form if its content type says otherwise.
func (c *Call) takeBody(body *term.Term) {
	take := term.Use{Kind: term.Sink, State: term.Escaped, Place: place.Body, Text: body, Site: *c.Site()}
	if contentType := c.contentType(); contentType != nil {
		isForm := term.NewTest(term.IsForm, contentType, term.Zero)
		take.Text, take.IsForm = term.NewGuarded(isForm, body), isForm == term.True
		c.Use(term.Leave, term.NewGuarded(term.NewNot(isForm), body))
	}
	c.Uses = append(c.Uses, take)
}

// contentType returns the type that the call, or the code around it, gives the body, or nil.
func (c *Call) contentType() *term.Term {
	// Have: http.Post(url, contentType, body)
	for param, arg := range c.parameters() {
		if param.Name() == "contentType" {
			return arg
		}
	}
	// Have: req, err := http.NewRequest(...); req.Header.Set("Content-Type", contentType)
	if c.Context != nil {
		return c.Context.ContentType()
	}
	return nil
}
