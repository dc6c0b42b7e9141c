package rule

import (
	"github.com/urlencvet/urlencvet/analyzer/internal/check/excuse"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/variant"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
	"github.com/urlencvet/urlencvet/internal/outcome"
)

// A package is analysed before its callers. The command matches what those pass with the operands of its findings.

func (r *Reporter) operandOf(f *fault) *outcome.Operand {
	if f.Rule != excuse.UnescapedInput || f.operand == 0 {
		return nil
	}
	return &outcome.Operand{Range: r.edit.Expression(f.at), Index: f.point.Index, IsInPath: f.Place.Part() == place.Path}
}

// Objections returns those of this package to an escaper in the other packages of its module.
func (r *Reporter) Objections() (objections []outcome.Objection) {
	for _, operand := range r.index.Routes() {
		for _, anchor := range operand.Site.Anchors() {
			objections = append(objections, outcome.Objection{Anchor: anchor, Index: operand.Index, IsRoute: true})
		}
	}
	isSaid := map[variant.Operand]bool{}
	for _, t := range r.index.Trips {
		for _, operand := range t.Operands() {
			if operand.Site.Trail == "" || t.Use.InTest || isSaid[operand.Itself()] {
				continue
			}
			if reason := r.mend.ObjectionTo(operand, t); reason != "" {
				isSaid[operand.Itself()] = true
				objections = append(objections, outcome.Objection{Anchor: operand.Site.Anchors()[0], Index: operand.Index, Reason: reason})
			}
		}
	}
	return objections
}
