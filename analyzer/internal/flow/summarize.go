package flow

import (
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/urlencvet/urlencvet/analyzer/internal/text"
)

// MaxUses bounds the uses that a function hands on to its callers.
const MaxUses = 32

// summarize returns the summary of the pass, and hands settle the uses that stay here.
func (f *frame) summarize(settle func(text.Use)) *text.Summary {
	s := &text.Summary{}
	for i := range f.fn.Signature.Results().Len() {
		s.Results = append(s.Results, f.atExit(func(e exit) *text.Term { return e.results[i] }))
	}
	inputs := f.inputs()
	for i, input := range inputs {
		if !f.isWritten(input) {
			continue
		}
		if value := text.Shallow(f.finalValue(input), f.lose); value != f.initial(input) {
			s.Effects = append(s.Effects, text.Effect{Param: i, Value: value})
		}
	}
	f.releaseOutsideRoots()
	slices.SortStableFunc(f.uses, func(a, b text.Use) int { return urgency(b) - urgency(a) })
	for _, u := range f.uses {
		switch {
		case !u.Text.Has(text.HasParam):
			settle(u)
		case len(s.Uses) < MaxUses && u.Text.Size() <= text.MaxSize:
			s.Uses = append(s.Uses, u)
		default:
			settle(u.Of(text.Unbound(u.Text)))
			s.LoseTrackOf(u.Text)
		}
	}
	return s
}

// urgency ranks the uses that a full summary keeps.
func urgency(u text.Use) int {
	if u.Kind == text.Take || u.Kind == text.Decode || u.Kind == text.Formatted {
		return 1
	}
	if u.Kind.IsForFixes() {
		return -1
	}
	return 0
}

// atExit joins a value over the returns that do not fail.
func (f *frame) atExit(value func(exit) *text.Term) *text.Term {
	var branches []text.Branch
	for _, e := range f.exits {
		v := value(e)
		if e.failed && (v.IsZero() || v.Kind == text.Param || v.Kind == text.Never) {
			continue
		}
		branches = append(branches, text.Branch{When: telling(f.facts[e.block.Index].since(nil)), Value: v})
	}
	return f.merge(branches)
}

func (f *frame) finalValue(root ssa.Value) *text.Term {
	if t := f.atExit(func(e exit) *text.Term { return f.contents(root, e.block) }); t.Kind != text.Never {
		return t
	}
	return f.initial(root)
}
