package term

import "slices"

// Assume returns t as it is where cond holds.
func Assume(cond, t *Term) *Term {
	if t.Has(HasGuard) {
		opposite := Lighten(NewNot(cond)).shape
		t = rewrite(t, HasGuard, func(t *Term) *Term {
			if t.Form == Guarded && t.Args[0].shape == opposite {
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
	isOfT := holds && len(test.Args) == 2 && test.Args[0].Core().shape == t.Core().shape
	switch {
	case isOfT && test.Form == Equal && isPinned(test.Args[1]): // if s == "up" {
		return test.Args[1]
	case isOfT && test.Form == Test && test.Op == HasPrefix:
		return NewEdit(HasPrefix, t, test.Args[1])
	}
	return Passed(Passes(cond), t)
}

// Passes returns the checks that text has passed where cond holds.
func Passes(cond *Term) []*Term {
	test, holds := cond.positive()
	switch {
	case test.Op == Holds && holds: // if strings.Contains(s, " ") {
		return nil
	case test.Form == Equal && !holds && test.Args[1].Str == "..": // if s != ".." {
		return []*Term{NewTest(Holds, test.Args[0], test.Args[1])}
	case test.Op == Holds, holds, test.Op == Checked && test.IsTwoEdged():
		return Checks(test)
	}
	return nil
}

// NewCheck returns whether subject passes a test that can depend on all its bytes, and cannot be run.
// Of a two-edged one, it is not known which outcome accepts the text.
func NewCheck(subject *Term, isTwoEdged bool) *Term {
	return NewTest(Checked, subject, NewBool(isTwoEdged))
}

// IsTwoEdged reports whether either outcome of what depends on a check may be the one that accepts the text.
func (t *Term) IsTwoEdged() bool { return t.Op != Checked || !t.Args[1].IsZero() }

// Checks returns the tests in a condition that can depend on all the bytes of a text. One of its length, emptiness or prefix cannot.
func Checks(cond *Term) []*Term {
	test, _ := cond.positive()
	switch {
	case test.Form == Test && slices.Contains([]Op{Checked, Fits, Holds}, test.Op) && !test.Args[0].IsConstant():
		return []*Term{test}
	case test.Form != Equal:
		return nil
	case test.Args[1].Form == Number:
		return nil
	case !test.Args[1].IsZero(): // s == known
		return []*Term{NewCheck(NewList(test.Args...), false)}
	case test.Args[0].Op == Trim && !test.Args[0].Args[1].IsZero(): // strings.Trim(s, digits) == ""
		return []*Term{NewCheck(test.Args[0].Args[0], false)}
	}
	return nil
}

// Passed returns t, marked as having passed those of the checks that are of it.
func Passed(checks []*Term, t *Term) *Term {
	if len(checks) == 0 || t.IsConstant() {
		return t
	}
	if t.Form == Record {
		parts := slices.Clone(t.Args)
		for i := range t.Parts {
			parts[i+1] = Passed(checks, parts[i+1])
		}
		return t.with(parts...)
	}
	for _, check := range checks {
		op := check.Op
		if op == Holds {
			op = Lacks
		}
		if !t.IsContainer() && covers(check.Args[0], t.Core()) && !t.hasPassed(op, check.Args[1]) {
			t = NewEdit(op, t, check.Args[1])
		}
	}
	return t
}

func (t *Term) hasPassed(op Op, operand *Term) bool {
	for ; t.Form == Edit && t.Op.Narrows(); t = t.Args[0] {
		if t.Op == Checked || t.Op == op && t.Args[1].shape == operand.shape {
			return true
		}
	}
	return false
}

// covers reports whether a check of subject sees all the delimiters in t.
func covers(subject, t *Term) bool {
	subject = subject.Core()
	isCovered := func(part *Term) bool { return covers(part, t) }
	switch {
	case subject.shape == t.shape:
		return true
	case t.Form == Choice:
		return !slices.ContainsFunc(t.Args, func(option *Term) bool {
			return !option.Unguarded().IsConstant() && !covers(subject, option.Unguarded().Core())
		})
	case subject.Form == Guarded:
		return isCovered(subject.Args[1])
	case subject.Form == Edit: // strings.ToLower(strings.TrimSpace(s))
		keepsAll := subject.Op == Lower || subject.Op == Upper || subject.Op == Trim
		return keepsAll && isCovered(subject.Args[0])
	case subject.Form == Record:
		return slices.ContainsFunc(subject.Args[1:], isCovered)
	case subject.Form == Choice, subject.Form == Placed, subject.IsContainer() && subject.Form != Func:
		return slices.ContainsFunc(subject.Args, isCovered)
	}
	return false
}

func isPinned(t *Term) bool {
	return !slices.ContainsFunc(t.Options(), func(o *Term) bool { return !o.IsConstant() })
}

// Core returns t without what tests have shown about it.
func (t *Term) Core() *Term {
	for t.Form == Edit && t.Op.Narrows() || t.Op == Given {
		t = t.Args[0]
	}
	return t
}
