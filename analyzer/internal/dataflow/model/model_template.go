package model

import (
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/page"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
)

func newTemplate(c *Call) {
	if c.returns(term.Zero); c.Receivers() > 0 {
		c.returns(c.Args[0])
	}
}

// The methods of a template change it, and return it too.
func (c *Call) changes(template *term.Term) {
	if c.returns(template); c.Receivers() > 0 {
		c.Writes(0, template)
	}
}

func parseTemplate(c *Call) { c.changes(page.WithSource(c.Args[0], c.Args[1])) }

func addFuncs(c *Call) { c.changes(page.WithFuncs(c.Args[0], c.Args[1])) }

func parseFiles(c *Call) {
	newTemplate(c)
	template, folder := c.Results[0], c.Args[c.Receivers()]
	patterns, _ := c.Args[c.Receivers()+1].Elements()
	for _, pattern := range patterns {
		template = page.WithSource(template, page.Within(folder, pattern))
	}
	c.changes(template)
}

func executeTemplate(c *Call) {
	name, data := term.Zero, c.Args[len(c.Args)-1]
	if c.Signature.Params().Len() == 3 {
		name = c.Args[2]
	}
	c.Use(term.Leave, data)
	c.Use(term.Execute, term.NewList(c.Args[0], name, data))
}
