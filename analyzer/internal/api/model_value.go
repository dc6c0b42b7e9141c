package api

import "github.com/urlencvet/urlencvet/analyzer/internal/term"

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

func contains(c *Call) {
	c.Use(term.Inspect, c.Args[0])
	c.test(term.Checked, c.Args[1], term.Zero)
}

func formatTime(c *Call) { c.returns(term.NewTime(c.Site(), c.Args[0], c.Args[1])) }

func inUTC(c *Call) { c.returns(term.UTC) }

func encode(c *Call) {
	c.Use(term.Identify, c.Args[1])
	c.returns(term.Resite(c.Args[0], c.Site()))
}

// withPadding is used to take the padding away, and so leaves of a URL-safe encoding nothing to escape.
func withPadding(c *Call) {
	if c.returns(c.Args[0]); c.Args[0].Site == nil {
		c.returns(term.Alphanumeric)
	}
}
