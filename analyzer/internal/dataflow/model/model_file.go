package model

import (
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/page"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/kind"
)

// listFolder returns entries whose names a template can read. Those of embedded files are the program's own, and tame.
func listFolder(c *Call) {
	entry := term.With(term.Anything, "Name", ofKind(kind.File, c.Site()))
	if page.IsEmbedded(c.Args[0]) {
		entry = term.Alphanumeric
	}
	c.RunOpaque()
	c.Results[0] = term.NewMany(entry)
}

func walkFolder(c *Call) {
	name, entry := ofKind(kind.File, c.Site()), term.Anything
	if page.IsEmbedded(c.Args[0]) {
		name, entry = term.Alphanumeric, term.Alphanumeric
	}
	last := len(c.Args) - 1
	c.Use(term.Identify, c.Args[last-1])
	c.Use(term.Invoke, term.NewInvocation(c.Args[last], "", []*term.Term{name, entry, term.Anything}))
}

// ofTame returns a model for a method that gives a name, which is tame if its receiver stands for tame text.
func ofTame(otherwise model) model {
	return func(c *Call) {
		if c.Receivers() > 0 && c.Args[0].Core().Kind == kind.Alphanumeric {
			c.returns(term.Alphanumeric)
		} else {
			otherwise(c)
		}
	}
}

// onPath returns a model for package path, which for path/filepath also takes the text to name a file.
func onPath(follow model) model {
	return func(c *Call) {
		if c.Callee.Pkg().Path() == "path/filepath" {
			c.Use(term.Identify, c.Args[0])
		}
		follow(c)
	}
}

// ofFile is onPath for a function that has no use but for the names of files.
func ofFile(follow model) model {
	return func(c *Call) {
		onPath(follow)(c)
		c.returns(term.NewEdit(term.NamesFile, c.Results[0], term.Zero))
	}
}

// readFolder is a function that gives a file or folder of a file system, which may be an embedded one.
func readFolder(c *Call) {
	if c.RunOpaque(); page.IsEmbedded(c.Args[0]) && !c.Args[1].Has(term.Notable) {
		c.Results[0] = page.Within(c.Args[0], c.Args[1])
	}
}
