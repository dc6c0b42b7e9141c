package text

import (
	"slices"
	"strings"
)

// NewGuarded returns t where cond holds, and no value elsewhere.
func NewGuarded(cond, t *Term) *Term {
	switch {
	case cond.IsZero() || cond.Kind == Never || t.Kind == Never:
		return Nothing
	case cond.IsConstant():
		return t
	}
	// A value that stands in for a default only if it is set needs the caller to tell.
	if test, _ := cond.positive(); !t.IsSymbolic() || test.Kind != Equal || test.Args[0].shape != t.shape {
		cond = Lighten(cond)
	}
	return seal(Term{Kind: Guarded, Args: []*Term{cond, t}})
}

// Under returns t where all the conditions hold.
func Under(conds []*Term, t *Term) *Term {
	for _, cond := range conds {
		t = NewGuarded(cond, t)
	}
	return t
}

// NewNot returns the opposite condition.
func NewNot(cond *Term) *Term {
	switch {
	case cond.IsConstant():
		return NewBool(cond.IsZero())
	case cond.Kind == Not:
		return cond.Args[0]
	}
	return seal(Term{Kind: Not, Args: []*Term{cond}})
}

// NewEqual returns whether a is b.
func NewEqual(a, b *Term) *Term {
	if a.IsConstant() && b.IsConstant() {
		return NewBool(a.Str == b.Str)
	}
	if a.IsConstant() {
		a, b = b, a
	}
	if b.IsZero() && slices.ContainsFunc(a.parts(), func(t *Term) bool { return t.Kind == Item || t.inside(Placed).Kind == Const }) {
		return Zero
	}
	return seal(Term{Kind: Equal, Args: []*Term{a, b}})
}

// NewTest returns whether subject passes a test.
func NewTest(op Op, subject, operand *Term) *Term {
	if op == IsForm && subject.Kind == Const {
		return NewBool(strings.Contains(strings.ToLower(subject.Str), "x-www-form-urlencoded"))
	}
	if op == IsType {
		switch subject.Kind {
		case Box:
			return NewBool(subject.Str == operand.Str)
		case Const, Concat, Escape, Unescape, Replace, Format, Join, Render:
			return NewBool(operand.Str == "string") // any other type is boxed
		}
	}
	return seal(Term{Kind: Test, Op: op, Args: []*Term{subject, operand}})
}

// positive splits a condition into what is tested and the outcome that it asks for.
func (t *Term) positive() (cond *Term, holds bool) {
	if t.Kind == Not {
		return t.Args[0], false
	}
	return t, true
}

// stateTest names a lightened condition that may tell whether text is encoded.
const stateTest = "state test"

// Lighten reduces a condition that no caller can decide to its identity.
func Lighten(cond *Term) *Term {
	test, holds := cond.positive()
	if test.Kind == Unknown || test.IsConstant() || IsDecidable(test) || isFlag(test) {
		return cond
	}
	name := ""
	if TestsState(test) {
		name = stateTest
	}
	light := NewUnknown(name, test.shape)
	if !holds {
		return NewNot(light)
	}
	return light
}

const maxFlagSize = 16

// isFlag reports whether a condition is a variable that was set on a few branches.
func isFlag(test *Term) bool { return test.Kind == Choice && test.size <= maxFlagSize }

// ways returns how a flag can come to be as cond asks: the conditions of each
// branch, and whether that is all there is to know about it.
func ways(cond *Term) (guards [][]*Term, exact []bool) {
	flag, holds := cond.positive()
	var visit func(t *Term, when []*Term)
	visit = func(t *Term, when []*Term) {
		switch {
		case t.Kind == Guarded:
			visit(t.Args[1], append(slices.Clip(when), t.Args[0]))
		case t.Kind == Choice:
			for _, option := range t.Args {
				visit(option, when)
			}
		case !t.IsConstant() || t.IsZero() != holds:
			guards, exact = append(guards, when), append(exact, t.IsConstant() && len(when) > 0 && !slices.ContainsFunc(when, isFlagCondition))
		}
	}
	visit(flag, nil)
	return guards, exact
}

func isFlagCondition(cond *Term) bool {
	test, _ := cond.positive()
	return isFlag(test)
}

// IsDecidable reports whether a constant argument could settle the condition.
func IsDecidable(cond *Term) bool {
	test, _ := cond.positive()
	isEmptiness := test.Kind == Equal && test.Args[1].IsZero()
	if test.Kind == Equal && test.Args[1].IsConstant() || test.Op == IsType || test.Op == IsForm {
		test = test.Args[0]
	}
	if test.Kind == Select && !test.Has(Notable) && !isEmptiness {
		test = test.Args[0]
	}
	return test.Kind == Param
}

// TestsState reports whether a condition may be about whether text is encoded:
// it looks at RawPath or for a percent sign, or is a flag set on another branch.
func TestsState(cond *Term) bool {
	test, _ := cond.positive()
	switch test.Kind {
	case Unknown:
		return test.Str == stateTest
	case Choice:
		return true
	case Test:
		return test.Args[1].Kind == Const && strings.Contains(test.Args[1].Str, "%")
	case Equal:
		return slices.ContainsFunc(test.Args, isRawPath)
	}
	return false
}

// RawPathName is the name of the site that reads URL.RawPath.
const RawPathName = "url.URL.RawPath"

func isRawPath(t *Term) bool {
	if t.Kind == Select {
		return t.Str == "RawPath"
	}
	return t.Kind == Source && t.Str == RawPathName
}

// Assume returns t as it is where cond holds.
func Assume(cond, t *Term) *Term {
	if t.Has(HasGuard) {
		opposite := Lighten(NewNot(cond)).shape
		t = rewrite(t, HasGuard, func(t *Term) *Term {
			if t.Kind == Guarded && t.Args[0].shape == opposite {
				return Nothing
			}
			return nil
		})
	}
	return narrow(cond, t)
}

// narrow records in t what cond shows about it.
func narrow(cond, t *Term) *Term {
	test, holds := cond.positive()
	if test.Kind != Equal && test.Kind != Test || test.Args[0].core().shape != t.core().shape {
		return t
	}
	operand := test.Args[1]
	switch {
	case test.Kind == Equal && holds && isPinned(operand):
		return operand
	case test.Op == Vetted && (holds || !operand.IsZero()), (test.Op == HasPrefix || test.Op == Fits) && holds:
		return NewEdit(test.Op, t, operand)
	case test.Op == Holds && !holds:
		return NewEdit(Lacks, t, operand)
	}
	return t
}

func isPinned(t *Term) bool {
	return !slices.ContainsFunc(t.Options(), func(o *Term) bool { return !o.IsConstant() })
}

// core returns t without what tests have shown about it.
func (t *Term) core() *Term {
	for t.Kind == Edit && t.Op.Narrows() {
		t = t.Args[0]
	}
	return t
}

// AnyOf returns a condition that follows from each of conds, or nil.
// It finds the one of a switch case with several constants.
func AnyOf(conds []*Term) *Term {
	var values []*Term
	for _, cond := range conds {
		if cond.Kind != Equal || cond.Args[0].core().shape != conds[0].Args[0].core().shape || !isPinned(cond.Args[1]) {
			return nil
		}
		values = append(values, cond.Args[1])
	}
	return NewEqual(conds[0].Args[0], NewChoice(values...))
}

// Unguarded returns t without the conditions at its top.
func (t *Term) Unguarded() *Term {
	for t.Kind == Guarded {
		t = t.Args[1]
	}
	return t
}
