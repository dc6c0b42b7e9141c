package interp

import (
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
)

// MaxUses bounds the uses that a function hands on to its callers.
const MaxUses = 32

// summarize returns the summary of the pass, and hands conclude the uses that stay here.
func (f *frame) summarize(conclude func(term.Use)) *term.Summary {
	s := &term.Summary{TestsDots: f.testsDots}
	for i := range f.fn.Signature.Results().Len() {
		s.Results = append(s.Results, f.widenInCycle(f.atExit(func(e exit) *term.Term { return e.results[i] })))
	}
	inputs := f.inputs()
	for i, input := range inputs {
		if !f.isWritten(input) {
			continue
		}
		if value := term.Shallow(f.finalValue(input), f.giveUp); value != f.initial(input) {
			s.Effects = append(s.Effects, term.Effect{Param: i, Value: value})
		}
	}
	f.releaseOutsideRoots()
	slices.SortStableFunc(f.uses, func(a, b term.Use) int { return urgency(b) - urgency(a) })
	for _, u := range f.uses {
		switch u.IsDotTested = u.IsDotTested || f.testsDots; {
		case !u.Text.Has(term.HasParam):
			conclude(u)
		case len(s.Uses) < MaxUses && u.Text.Size() <= f.maxHandedOn() && !f.isOverflowOfCallee(u):
			s.Uses = append(s.Uses, u)
		default:
			u.Loss, u.Under = term.Overflow, u.Under+" "+f.fn.Name()
			conclude(u.Of(term.Unbound(u.Text)))
			s.LoseTrackOf(u.Text)
		}
	}
	s.Checks, s.Passed = f.summarizeChecks(s), f.passedOnReturn()
	return s
}

// maxHandedOn bounds the terms in a result or use that callers get. It is tight for a function that
// calls itself through others, or each of the cycle would be judged on the text of all the rest.
func (f *frame) maxHandedOn() int {
	if f.in.isRecursive() {
		return term.MaxRouteSize
	}
	return term.MaxSize
}

// isOverflowOfCallee reports whether a use is of a large value that a callee gave up on. One caller's
// arguments are all that it gets, or each function of a long chain would judge it again.
func (f *frame) isOverflowOfCallee(u term.Use) bool {
	syntax := f.fn.Syntax()
	isElsewhere := syntax != nil && (u.At < syntax.Pos() || u.At > syntax.End())
	return u.Loss == term.Overflow && isElsewhere && u.Text.Size() > term.MaxSize/2
}

func (f *frame) widenInCycle(result *term.Term) *term.Term {
	if !f.in.isRecursive() || result.Size() <= f.maxHandedOn() {
		return result
	}
	f.giveUp(result)
	return term.NewUnknown("", result.Shape())
}

// urgency ranks the uses that a full summary keeps.
func urgency(u term.Use) int {
	if u.Kind.IsJudged() {
		return 1
	}
	if u.Kind.IsForFixes() {
		return -1
	}
	return 0
}

// atExit joins a value over the returns that do not fail.
func (f *frame) atExit(value func(exit) *term.Term) *term.Term {
	var branches []term.Branch
	for _, e := range f.exits {
		v := value(e)
		if e.failed && (v.IsZero() || v.Form == term.Param || v.Form == term.Never) {
			continue
		}
		branches = append(branches, term.Branch{When: worthKeeping(f.premises[e.block.Index].since(nil)), Value: v})
	}
	return f.merge(branches)
}

func (f *frame) finalValue(root ssa.Value) *term.Term {
	if t := f.atExit(func(e exit) *term.Term { return f.contents(root, e.block) }); t.Form != term.Never {
		return t
	}
	return f.initial(root)
}
