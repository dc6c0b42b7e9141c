package driver

import (
	"maps"
	"slices"

	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/finding"
	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/target"
	"github.com/urlencvet/urlencvet/internal/outcome"
)

// objections holds what the callers in a module show of the operands in the packages that they import.
type objections map[finding.Operand]outcome.Objection

func (o objections) to(f finding.Finding) outcome.Objection {
	if f.Operand == nil {
		return outcome.Objection{}
	}
	objection := o[finding.Operand{Location: f.Operand.Location, Index: f.Operand.Index}]
	if objection.IsRoute && !f.Operand.IsInPath {
		return outcome.Objection{Reason: "a caller makes it of several parts, whose delimiters are meant"}
	}
	return objection
}

// objections asks each package of the module that imports one with a bare value, whether or not it is among the targets.
func (g *graph) objections(run target.Run, analysed []*node) (objections, error) {
	listed, patterns := map[string]bool{}, slices.Clone(run.Patterns) // by import path
	anchors := anchors{}
	for _, n := range analysed {
		if n.Name == "main" || !slices.ContainsFunc(n.result().Findings, func(f finding.Finding) bool { return f.Operand != nil }) {
			continue
		}
		listed[n.PkgPath] = true
		maps.Copy(anchors, n.result().Anchors)
		if root, err := target.Pattern(run.Dir, n.Module.Dir); err == nil && !slices.Contains(patterns, root+"/...") {
			patterns = append(patterns, root+"/...")
		}
	}
	if len(patterns) > len(run.Patterns) {
		run.Patterns = patterns
		whole, err := g.load(g.ctx, run)
		if err != nil {
			return nil, err
		}
		g = whole
	}
	all := objections{}
	for _, caller := range g.analyze(g.importersOf(listed)) {
		for _, o := range caller.result().Objections {
			if at := anchors[o.Anchor].Location; at != nil {
				if operand := (finding.Operand{Location: *at, Index: o.Index}); !all[operand].IsRoute {
					all[operand] = o
				}
			}
		}
	}
	return all, nil
}

// importersOf returns the user's packages that import any of some others, directly or not.
func (g *graph) importersOf(paths map[string]bool) []*node {
	imports := map[*node]bool{}
	for _, n := range g.ordered {
		imports[n] = isOwn(n.Package) && slices.ContainsFunc(n.imports(), func(imported *node) bool { return paths[imported.PkgPath] || imports[imported] })
	}
	return slices.DeleteFunc(slices.Clone(g.ordered), func(n *node) bool { return !imports[n] })
}
