package term

import (
	"slices"
)

// A Branch is one way of reaching a join.
type Branch struct {
	When  []*Term
	Value *Term
}

// Merge returns the value after a join. What the branches have in common is
// kept once, so that a run of optional appends grows linearly.
func Merge(branches []Branch) *Term {
	branches = slices.DeleteFunc(slices.Clone(branches), func(b Branch) bool { return b.Value.Form == Never })
	if len(branches) == 0 {
		return Nothing
	}
	if !slices.ContainsFunc(branches, func(b Branch) bool { return b.Value.id != branches[0].Value.id }) {
		return branches[0].Value
	}
	if record := mergeRecords(branches); record != nil {
		return record
	}
	prefix := commonPrefix(branches)
	options := make([]*Term, len(branches))
	for i, b := range branches {
		options[i] = Under(b.When, NewConcat(b.Value.parts()[len(prefix):]...))
	}
	return NewConcat(append(slices.Clip(prefix), collapse(NewChoice(options...)))...)
}

// collapse returns a choice that tells nothing as one value. A flag that is false on some branch tells that.
func collapse(t *Term) *Term {
	isZero := func(option *Term) bool { return option.Unguarded().IsZero() }
	switch {
	case t.Form != Choice || t.Has(Informative|Notable|HasHeld):
		return t
	case !slices.ContainsFunc(t.Args, func(option *Term) bool { return !isZero(option) }):
		return Zero
	case !slices.ContainsFunc(t.Args, isZero):
		return NewUnknown(t.Args[len(t.Args)-1].Unguarded().Str, t.shape)
	case isFlag(t):
		return t
	}
	return NewUnknown(stateTest, t.shape)
}

func commonPrefix(branches []Branch) []*Term {
	prefix := branches[0].Value.parts()
	for _, b := range branches[1:] {
		parts, n := b.Value.parts(), 0
		for n < len(prefix) && n < len(parts) && prefix[n].inside(Placed).id == parts[n].inside(Placed).id {
			n++
		}
		prefix = prefix[:n]
	}
	return prefix
}

// mergeRecords joins, part by part, records that were made from the same value.
func mergeRecords(branches []Branch) *Term {
	base := branches[0].Value.base()
	var names []string
	for _, b := range branches {
		if b.Value.base().id != base.id {
			return nil
		}
		for _, name := range b.Value.Parts {
			if b.Value.Form == Record && !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	args, parts := []*Term{base}, slices.Clone(branches)
	for _, name := range names {
		for i, b := range branches {
			if parts[i].Value = b.Value.entry(name); parts[i].Value == nil {
				parts[i].Value = untouched(base, name)
			}
		}
		args = append(args, Merge(parts))
	}
	return seal(Term{Form: Record, Parts: names, Args: args})
}

// untouched returns a part of base on a branch that did not write it.
// Elements are read from the base in any case.
func untouched(base *Term, name string) *Term {
	if isElement(name) {
		return Nothing
	}
	return Get(base, name, nil)
}
