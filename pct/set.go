package pct

import "iter"

// A Set is a set of bytes. The zero value is empty, and == compares sets.
type Set [4]uint64

// SetOf returns the set of the bytes in chars.
func SetOf(chars string) Set {
	var set Set
	for i := range len(chars) {
		set.add(chars[i])
	}
	return set
}

// Range returns the bytes from lo to hi, both included. It is empty if lo > hi.
func Range(lo, hi byte) Set {
	var set Set
	for b := int(lo); b <= int(hi); b++ {
		set.add(byte(b))
	}
	return set
}

func (set *Set) add(b byte) { set[b/64] |= 1 << (b % 64) }

// Has reports whether b is in the set.
func (set Set) Has(b byte) bool { return set[b/64]&(1<<(b%64)) != 0 }

// HasAll reports whether every byte of s is in the set.
func (set Set) HasAll(s string) bool { return SetOf(s).Minus(set) == Set{} }

// Union returns the bytes that are in either set.
func (set Set) Union(other Set) Set {
	for i := range set {
		set[i] |= other[i]
	}
	return set
}

// Minus returns the bytes of the set that are not in other.
func (set Set) Minus(other Set) Set {
	for i := range set {
		set[i] &^= other[i]
	}
	return set
}

// Intersect returns the bytes that are in both sets.
func (set Set) Intersect(other Set) Set { return set.Minus(set.Minus(other)) }

// All yields the bytes of the set in ascending order.
func (set Set) All() iter.Seq[byte] {
	return func(yield func(byte) bool) {
		for b := range 256 {
			if set.Has(byte(b)) && !yield(byte(b)) {
				return
			}
		}
	}
}

// Encode percent-escapes every byte of s that is outside the set.
// The result can be decoded again only if % is outside it.
func (set Set) Encode(s string) string {
	if set.HasAll(s) {
		return s
	}
	e := newEncoder(set)
	return e.rewrite(s)
}
