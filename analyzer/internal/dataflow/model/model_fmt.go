package model

import (
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/variant"
	"github.com/urlencvet/urlencvet/analyzer/internal/source/gotype"
)

func sprintf(c *Call) { c.returns(c.format(0)) }

func appendf(c *Call) { c.returns(term.NewConcat(c.Args[0], c.format(1))) }

func appendOperands(c *Call) {
	c.returns(term.NewConcat(c.Args[0], term.NewJoin(c.Args[1], term.Zero)))
}

func fprintf(c *Call) { c.writeOut(c.format(1)) }

func fprint(c *Call) { c.writeOut(term.NewJoin(c.Args[1], term.Zero)) }

func fprintln(c *Call) {
	c.writeOut(term.NewConcat(term.NewJoin(c.Args[1], term.NewConst(" ")), term.NewConst("\n")))
}

func writeString(c *Call) { c.writeOut(term.NewPlaced(c.Site(), 1, c.Args[1])) }

func sprint(separator string) model {
	return func(c *Call) { c.returns(term.NewJoin(c.Args[0], term.NewConst(separator))) }
}

// format returns the text that the format at an argument makes of the list after it.
func (c *Call) format(at int) *term.Term {
	t := term.NewFormat(c.Site(), c.Args[at], c.Args[at+1])
	if format := c.Args[at]; format.Form != term.Const || variant.HasEscapeLike(format.Str) {
		c.Use(term.Formatted, t)
	}
	return t
}

// writeOut writes t to the io.Writer that is the first argument.
func (c *Call) writeOut(t *term.Term) {
	if c.Context == nil {
		c.Use(term.Leave, t)
		return
	}
	switch writer := c.Context.TypeOf(0); {
	case gotype.IsBuffer(writer):
		c.Writes(0, term.NewConcat(c.Args[0], t))
	case isHash(writer):
		c.Use(term.Sign, t)
	case c.Context.IsConsole(0):
		c.Use(printed(t), t)
	case gotype.Is(writer, "os", "File"):
		c.Use(printed(t), t)
		c.Use(term.Inspect, t) // whoever reads the file back depends on its spelling
	default:
		c.Use(term.Leave, t)
	}
}
