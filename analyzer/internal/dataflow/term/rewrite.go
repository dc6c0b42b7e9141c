package term

import (
	"slices"

	"github.com/urlencvet/urlencvet/pct"
)

// rewrite rebuilds, from the leaves up, the parts of t that have one of the
// traits. Where replace returns a term, that takes the place of its argument.
func rewrite(t *Term, traits Traits, replace func(*Term) *Term) *Term {
	return rewriter{traits: traits, replace: replace}.apply(t)
}

type rewriter struct {
	traits  Traits
	replace func(*Term) *Term
	site    func(Site) Site // optional
	depth   int             // of calls that were resolved on the way here
}

func (r rewriter) apply(t *Term) *Term {
	if !t.Has(r.traits) {
		return t
	}
	if t.Site != nil && r.site != nil {
		if site := r.site(*t.Site); site != *t.Site {
			c, moved := *t, site
			c.Site = &moved
			t = seal(c)
		}
	}
	if replaced := r.replace(t); replaced != nil {
		return replaced
	}
	var args []*Term
	for i, arg := range t.Args {
		if applied := r.apply(arg); applied != arg {
			if args == nil {
				args = slices.Clone(t.Args)
			}
			args[i] = applied
		}
	}
	if args == nil {
		return t
	}
	return r.rebuild(t, args)
}

// rebuild gives t's constructor another chance to simplify.
func (r rewriter) rebuild(t *Term, args []*Term) *Term {
	switch t.Form {
	case Concat:
		return NewConcat(args...)
	case Choice:
		return collapse(NewChoice(args...))
	case Guarded:
		return NewGuarded(args[0], args[1])
	case Not:
		return NewNot(args[0])
	case Equal:
		return NewEqual(args[0], args[1])
	case Test:
		return NewTest(t.Op, args[0], args[1])
	case Edit:
		if t.Site != nil {
			return NewEditAt(t.Op, t.Site, args[0], args[1])
		}
		return NewEdit(t.Op, args[0], args[1])
	case Placed:
		// What a caller passes stays marked, since an escaper that is added here would meet it.
		if arg := args[0]; arg.Form == Never || arg.IsConstant() && pct.Component.Kept().HasAll(arg.Str) {
			return arg
		} else if t.Op == Given && arg.IsContainer() {
			return NewGiven(t.Site, t.Int, arg)
		}
	case Drop:
		return NewDrop(args[0], t.Int)
	case Select:
		return Get(args[0], t.Str, append(args, nil)[1])
	case Call:
		if t.Int != wholeCall {
			return newCall(args[0], t.Str, args[1:], t.Int, r.depth)
		}
	case Record:
		record := args[0]
		if record.IsSymbolic() || record.Form == Unknown || record.IsZero() {
			break
		}
		for i, name := range t.Parts {
			record = With(record, name, args[i+1])
		}
		return record
	}
	return t.with(args...)
}
