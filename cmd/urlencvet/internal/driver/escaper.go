package driver

import (
	"golang.org/x/tools/go/packages"

	"github.com/urlencvet/urlencvet/internal/escaper"
)

// findEscaper looks up the function that -escaper names, if any.
func (g *graph) findEscaper() {
	if g.Escaper == "" {
		return
	}
	config := packages.Config{Context: g.ctx, Dir: g.command.dir, Env: g.command.env, BuildFlags: g.command.flags}
	if fn, err := escaper.Find(g.Escaper, config); err != nil {
		g.noEscaper = err
	} else {
		g.escaper = &fn
	}
}
