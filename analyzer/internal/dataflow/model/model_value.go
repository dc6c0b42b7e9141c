package model

import (
	"strconv"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/source/gotype"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/kind"
	"github.com/urlencvet/urlencvet/internal/outcome"
)

func nothing(*Call) {}

func same(c *Call) { c.returns(c.Args[0]) }

func lastArgument(c *Call) { c.returns(c.Args[len(c.Args)-1]) }

// many returns the model of a function that gives a list of what another model does.
func many(one model) model {
	return func(c *Call) {
		one(c)
		c.returns(term.NewMany(c.Results[0]))
	}
}

// part returns the model of a function that gives a part of its first argument.
func part(name string) model {
	return func(c *Call) { c.returns(term.Get(c.Args[0], name, nil)) }
}

func concat(c *Call) {
	lists, exact := c.Args[0].Elements()
	if !exact {
		lists = []*term.Term{term.Get(c.Args[0], term.AnyElement, nil)}
	}
	c.returns(term.NewConcat(lists...))
}

// collect returns a list of what a sequence yields.
func collect(c *Call) {
	if c.returns(c.Args[0]); c.Args[0].Form == term.Func {
		c.Use(term.Invoke, term.NewInvocation(c.Args[0], "", []*term.Term{term.NewFunc(&term.Summary{}, 0)}))
		c.returns(term.NewMany(term.Get(c.Args[0], term.AnyElement, nil)))
	}
}

func appendSequence(c *Call) {
	c.returns(term.NewConcat(c.Args[0], term.NewMany(term.Get(c.Args[1], term.AnyElement, nil))))
}

func insert(c *Call) { c.returns(term.NewConcat(c.Args[len(c.Args)-1], c.Args[0])) }

func copyMap(c *Call) {
	key, element := term.Get(c.Args[1], term.AnyKey, nil), term.Get(c.Args[1], term.AnyElement, nil)
	if c.Context != nil && gotype.Is(c.Context.TypeOf(0), "net/url", "Values") {
		c.Writes(0, term.WithQueryPair(c.Args[0], key, element, c.Site()))
	} else {
		c.Writes(0, term.WithPair(c.Args[0], key, key, element))
	}
}

// keep is a method that stores its argument in its receiver, from which any code may read it.
func keep(c *Call) {
	c.Use(term.Stash, c.Args[1])
	c.Writes(0, c.Args[1])
}

func load(c *Call) { c.returns(term.Loosen(c.Args[0], term.NewUnknown("", c.Identity()))) }

func unbox(c *Call) { c.returns(term.Unbox(c.Args[0])) }

func withValue(c *Call) {
	c.RunOpaque()
	if key := c.contextKey(); key != "" {
		c.Uses = append(c.Uses, term.Use{Kind: term.Store, Key: key, Text: c.Args[2]})
	}
}

func contextValue(c *Call) {
	if c.RunOpaque(); c.contextKey() != "" {
		c.returns(term.NewShared(c.contextKey()))
	}
}

// contextKey names the second argument like a variable of the package, if it is a constant of a type that only this package has.
func (c *Call) contextKey() string {
	if c.Context == nil {
		return ""
	}
	name, key := gotype.NameOf(c.Context.TypeOf(1)), term.Unbox(c.Args[1])
	if name == nil || name.Pkg() != c.Registry.pass.Pkg || !key.IsConstant() {
		return ""
	}
	return "context:" + strconv.Quote(key.Str) + " " + name.Name()
}

func formatTime(c *Call) { c.returns(term.NewTime(c.Site(), c.Args[0], c.Args[1])) }

// parseTime returns a time in UTC, unless its layout has a zone.
func parseTime(c *Call) {
	c.RunOpaque()
	c.MarkCheck()
	c.MarkDecisive()
	if layout := c.Args[0]; layout.Form == term.Const && !strings.Contains(layout.Str, "07") && !strings.Contains(layout.Str, "MST") {
		c.Results[0] = term.UTC
	}
}

func inUTC(c *Call) { c.returns(term.UTC) }

func encode(c *Call) {
	c.Use(term.Identify, c.Args[1])
	c.returns(term.Resite(c.Args[0], c.Site()))
	if input := c.Args[1]; input.Form == term.Const && !input.IsZero() || input.Form == term.Shared { // it may turn out to be one known text
		c.returns(term.NewEdit(term.Base64, input, c.Results[0]))
	}
}

// withPadding is used to take the padding away, and so leaves of a URL-safe encoding nothing to escape.
func withPadding(c *Call) {
	if c.returns(c.Args[0]); c.Args[0].Site == nil {
		c.returns(term.Alphanumeric)
	}
}

// marshal returns JSON, which holds any byte if there is text in the value. In a dependency it is nearly always a body, and not worth following.
func marshal(c *Call) {
	c.RunOpaque()
	if c.Context != nil && gotype.CanReachText(c.Context.TypeOf(0)) && !outcome.IsDownloaded(c.Registry.pass) {
		c.Results[0] = term.NewOfKind(kind.JSON, c.Site())
	}
}
