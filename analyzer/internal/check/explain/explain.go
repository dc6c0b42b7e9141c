// Package explain says what the analyzer made of each call of an escaper or decoder, and of each value in a URL.
package explain

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/analysis"

	"github.com/urlencvet/urlencvet/analyzer/internal/check/rule"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/decls"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/interp"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/model"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/trip"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/variant"
	"github.com/urlencvet/urlencvet/internal/outcome"
)

// An Explainer has all that was worked out for one package.
type Explainer struct {
	Pass     *analysis.Pass
	APIs     *model.Registry
	Code     *decls.Selection
	Flow     *interp.Result
	Index    *trip.Index
	Reporter *rule.Reporter

	judgements map[*trip.Trip][]rule.Judgement
}

// Explain returns the explanations of the calls, in source order, then those of the findings, and then those of the other values.
func (e *Explainer) Explain() (all []outcome.Explanation) {
	e.judgements = map[*trip.Trip][]rule.Judgement{}
	for _, j := range e.Reporter.Judgements {
		e.judgements[j.Trip] = append(e.judgements[j.Trip], j)
	}
	trips := slices.Concat(e.Index.Trips, e.Index.SideTrips())
	through := bySite(trips)
	for _, c := range e.calls() {
		all = append(all, e.ofCall(c, through[c.site]))
	}
	for _, f := range e.Reporter.Findings {
		v := reportedAs(f.Message)
		v.Pos, v.Steps = f.Pos, f.Steps
		all = append(all, v.Explanation)
	}
	return slices.Concat(all, e.ofValues(trips), e.ofConstants())
}

func bySite(trips []*trip.Trip) map[token.Pos][]*trip.Trip {
	through := map[token.Pos][]*trip.Trip{}
	for _, t := range trips {
		for _, step := range t.Steps {
			if step.IsEscaper() || step.IsDecoder() {
				through[step.Site.Pos] = append(through[step.Site.Pos], t)
			}
		}
	}
	return through
}

// A call is a place where the code calls, or takes as a value, an escaper or decoder.
type call struct {
	start token.Pos
	site  token.Pos // as the engine knows it
	fn    *types.Func
}

func (e *Explainer) calls() (calls []call) {
	for _, file := range e.Pass.Files {
		ast.PreorderStack(file, nil, func(n ast.Node, stack []ast.Node) bool {
			id, _ := n.(*ast.Ident)
			if fn, ok := e.Pass.TypesInfo.Uses[id].(*types.Func); ok && e.APIs.IsCoder(fn) {
				calls = append(calls, callAt(id, fn, stack))
			}
			return true
		})
	}
	return calls
}

func callAt(name *ast.Ident, fn *types.Func, stack []ast.Node) call {
	c := call{name.Pos(), name.Pos(), fn}
	if qualified, ok := stack[len(stack)-1].(*ast.SelectorExpr); ok {
		c.start = qualified.Pos()
	}
	if called := interp.CallOf(name, stack); called != nil {
		c.site = called.Lparen
	}
	return c
}

// ofCall returns the most telling of the verdicts on the trips through a call.
func (e *Explainer) ofCall(c call, trips []*trip.Trip) outcome.Explanation {
	best := e.untravelled(c)
	for _, t := range trips {
		if v := e.ofCallOn(t, c.site); v.rank > best.rank {
			best = v
		}
	}
	best.Pos, best.IsCall = c.start, true
	return best.Explanation
}

// ofCallOn returns what one trip says of a call that it passes.
func (e *Explainer) ofCallOn(t *trip.Trip, site token.Pos) verdict {
	isAbout := func(j rule.Judgement) bool {
		isLayer := slices.ContainsFunc(t.Layers, func(l variant.Layer) bool { return l.Site.Pos == site })
		return isLayer || j.Site.Pos == site || j.From.Site.Pos == site && j.Excuse == nil
	}
	if v, ok := e.judged(t, isAbout); ok {
		return v
	}
	step := t.Steps[slices.IndexFunc(t.Steps, func(s variant.Step) bool { return s.Site.Pos == site })]
	switch {
	case step.IsEscaper():
		return e.landed(t)
	case t.IsInput() && t.LastStep().Site.Pos == site:
		return e.decoded(t)
	}
	return verdict{} // a decoder is judged by its input, and not by where its result goes
}

// ofValues returns a verdict for each value that lands in a place, or that a rule has judged.
func (e *Explainer) ofValues(trips []*trip.Trip) (all []outcome.Explanation) {
	var verdicts []verdict
	for _, t := range trips {
		v, isJudged := e.judged(t, func(rule.Judgement) bool { return true })
		switch {
		case v.isShown:
			continue
		case isJudged:
		case t.IsInput():
			v = e.decoded(t)
		case isValueInURL(t):
			v = e.landed(t)
		default:
			continue
		}
		v.Pos = subjectOf(t)
		verdicts = append(verdicts, v)
	}
	slices.SortStableFunc(verdicts, func(a, b verdict) int { return cmp.Compare(b.rank, a.rank) })
	for _, v := range verdicts {
		all = append(all, v.Explanation)
	}
	return all
}

// isValueInURL reports whether t is escaped, or is a value with a place of its own, and no literal or base.
func isValueInURL(t *trip.Trip) bool {
	isBase := t.Before == "" && t.Relative
	return len(t.Layers) > 0 || !t.IsLiteral() && t.Place.IsReadable() && !isBase
}

// subjectOf returns the code that a value is known by: its first escaper or decoder, its source, or where it joins the URL.
func subjectOf(t *trip.Trip) token.Pos {
	if i := slices.IndexFunc(t.Steps, func(s variant.Step) bool { return s.IsEscaper() || s.IsDecoder() }); i >= 0 {
		return t.Steps[i].Site.Pos
	}
	if t.Root.Site != nil {
		return t.Root.Site.Pos
	}
	if !t.Operand.Site.Pos.IsValid() && len(t.Arguments) > 0 {
		return t.Arguments[0].Site.Pos
	}
	return t.Operand.Site.Pos + token.Pos(t.Operand.Index) // each operand is a value of its own
}

// ofConstants returns a verdict for each URL that is all literals.
func (e *Explainer) ofConstants() (all []outcome.Explanation) {
	for _, use := range e.Flow.Uses {
		if use.Kind == term.Sink && use.Text.Unguarded().Form == term.Const && !use.Text.IsZero() {
			v := right(use.Place, fmt.Sprintf("a constant reaches %s", e.sinkOf(&use)))
			v.Pos = use.Site.Pos
			all = append(all, v.Explanation)
		}
	}
	return all
}
