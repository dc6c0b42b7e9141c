package term

import (
	"slices"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/source/symbol"
)

// NewGuarded returns t where cond holds, and no value elsewhere.
func NewGuarded(cond, t *Term) *Term {
	switch {
	case cond.IsZero() || cond.Form == Never || t.Form == Never:
		return Nothing
	case cond.IsConstant():
		return t
	}
	// A value that stands in for a default only if it is set needs the caller to tell.
	// Have: if o.root != "" { root = o.root }
	test, _ := cond.positive()
	if isAboutValue := test.Form == Equal && test.Args[0].shape == t.shape; !isAboutValue || !t.IsSymbolic() {
		cond = Lighten(cond)
	}
	return seal(Term{Form: Guarded, Args: []*Term{cond, t}})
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
	case cond.Form == Not:
		return cond.Args[0]
	}
	return seal(Term{Form: Not, Args: []*Term{cond}})
}

// NewEqual returns whether a is b.
func NewEqual(a, b *Term) *Term {
	a, b = a.ungiven(), b.ungiven()
	if a.IsConstant() && b.IsConstant() {
		return NewBool(a.Str == b.Str)
	}
	if a.IsConstant() {
		a, b = b, a
	}
	if match := a.inside(Many); b.IsZero() && match.Op == Match { // pattern.FindStringSubmatch(s) == nil
		return NewNot(NewTest(Fits, match.Args[0], match.Args[1]))
	}
	if b.IsZero() && slices.ContainsFunc(a.parts(), func(t *Term) bool { return t.Form == Item || t.inside(Placed).Form == Const }) {
		return Zero
	}
	return seal(Term{Form: Equal, Args: []*Term{a, b}})
}

// NewTest returns whether subject passes a test.
func NewTest(op Op, subject, operand *Term) *Term {
	subject, operand = subject.ungiven(), operand.ungiven()
	if op == IsForm && subject.Form == Const {
		return NewBool(strings.Contains(strings.ToLower(subject.Str), "x-www-form-urlencoded"))
	}
	if op == HasPrefix && isPinned(operand) {
		known := subject.Prefix()
		has := func(prefix *Term) bool { return !prefix.IsZero() && strings.HasPrefix(known, prefix.Str) }
		mayHave := func(prefix *Term) bool { return strings.HasPrefix(prefix.Str, known) }
		if slices.ContainsFunc(operand.Options(), has) {
			return True
		} else if !slices.ContainsFunc(operand.Options(), mayHave) && operand.Form != Never {
			return Zero
		}
	}
	if op == IsType {
		switch subject.Form {
		case Box:
			return NewBool(subject.Str == operand.Str)
		case Const, Concat, Escape, Unescape, Replace, Edit, Format, Join, Time, Render, Source:
			return NewBool(operand.Str == "string") // any other type is boxed
		}
	}
	return seal(Term{Form: Test, Op: op, Args: []*Term{subject, operand}})
}

// positive splits a condition into what is tested and the outcome that it asks for.
func (t *Term) positive() (cond *Term, holds bool) {
	if t.Form == Not {
		return t.Args[0], false
	}
	return t, true
}

// stateTest names a lightened condition that may tell whether text is encoded.
const stateTest = "state test"

// Lighten reduces a condition that no caller can decide to its identity.
func Lighten(cond *Term) *Term {
	test, holds := cond.positive()
	if test.Form == Unknown || test.IsConstant() || IsDecidable(test) || isFlag(test) {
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
func isFlag(test *Term) bool { return test.Form == Choice && test.size <= maxFlagSize }

// Ways returns how a flag can come to be as cond asks: the conditions of each
// branch, and whether that is all there is to know about it.
func Ways(cond *Term) (guards [][]*Term, exact []bool) {
	flag, holds := cond.positive()
	var visit func(t *Term, when []*Term)
	visit = func(t *Term, when []*Term) {
		switch {
		case t.Form == Guarded:
			visit(t.Args[1], append(slices.Clip(when), t.Args[0]))
		case t.Form == Choice:
			for _, option := range t.Args {
				visit(option, when)
			}
		case !t.IsConstant() || t.IsZero() != holds:
			guards, exact = append(guards, when), append(exact, t.IsConstant() && len(when) > 0 && !slices.ContainsFunc(when, IsFlag))
		}
	}
	visit(flag, nil)
	return guards, exact
}

// IsFlag reports whether a condition, or its opposite, is such a variable.
func IsFlag(cond *Term) bool {
	test, _ := cond.positive()
	return isFlag(test)
}

// IsDecidable reports whether a constant argument could settle the condition.
func IsDecidable(cond *Term) bool {
	test, _ := cond.positive()
	subject, isEmptiness := test, false
	switch {
	case test.Op == IsType, test.Op == IsForm: // _, ok := v.(string)
		subject = test.Args[0]
	case test.Form == Test && test.Op == HasPrefix && test.Args[1].Contains(holds(":")): // strings.HasPrefix(s, "file://")
		subject = test.Args[0]
	case test.Form == Equal && test.Args[1].IsConstant(): // mode == 1
		subject, isEmptiness = test.Args[0], test.Args[1].IsZero()
	}
	// Have: if options.Escape {
	if subject.Form == Select && !subject.Has(Notable) && !isEmptiness {
		subject = subject.Args[0]
	}
	return subject.Form == Param
}

// TestsState reports whether a condition may be about whether text is encoded:
// it looks at RawPath or for a percent sign, or is a flag set on another branch.
func TestsState(cond *Term) bool {
	test, _ := cond.positive()
	switch test.Form {
	case Unknown:
		return test.Str == stateTest
	case Choice:
		return true
	case Test:
		return test.Args[1].Form == Const && strings.Contains(test.Args[1].Str, "%")
	case Equal:
		return slices.ContainsFunc(test.Args, isRawPath)
	}
	return false
}

func isRawPath(t *Term) bool {
	if t.Form == Select {
		return t.Str == "RawPath"
	}
	return t.IsSourceAt(symbol.URLRawPath)
}

// AnyOf returns a condition that holds whichever of ways was taken, or nil. It finds one
// where each way shows the value of the same text, as the cases of a switch do, or its prefix:
//
//	if strings.HasPrefix(s, "http://") || strings.HasPrefix(s, "https://") {
func AnyOf(ways [][]*Term) *Term {
	for _, first := range ways[0] {
		isPrefix := first.Form == Test && first.Op == HasPrefix
		if first.Form != Equal && !isPrefix {
			continue
		}
		isAlike := func(cond *Term) bool {
			isSameTest := cond.Form == first.Form && cond.Op == first.Op
			return isSameTest && isPinned(cond.Args[1]) && cond.Args[0].Core().shape == first.Args[0].Core().shape
		}
		var values []*Term
		for _, conds := range ways {
			if i := slices.IndexFunc(conds, isAlike); i >= 0 {
				values = append(values, conds[i].Args[1])
			}
		}
		if len(values) == len(ways) {
			return first.with(first.Args[0], NewChoice(values...))
		}
	}
	return nil
}

// Unguarded returns t without the conditions at its top.
func (t *Term) Unguarded() *Term {
	for t.Form == Guarded {
		t = t.Args[1]
	}
	return t
}
