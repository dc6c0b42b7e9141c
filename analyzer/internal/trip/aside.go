package trip

import (
	"slices"

	"github.com/urlencvet/urlencvet/analyzer/internal/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/variant"
)

// Asides returns the trips of the uses that are not followed, such as logs, keys and hashes.
func (x *Index) Asides() []*Trip {
	if x.asides == nil {
		x.asides = Of(x.unfollowed)
	}
	return x.asides
}

// AsidesOf returns the asides of the uses that match.
func (x *Index) AsidesOf(matches func(term.Use) bool) []*Trip {
	if x.asides != nil {
		return slices.DeleteFunc(slices.Clone(x.asides), func(t *Trip) bool { return !matches(*t.Use) })
	}
	return Of(slices.DeleteFunc(slices.Clone(x.unfollowed), func(u term.Use) bool { return !matches(u) }))
}

// Of returns the trips of uses that are in no index.
func Of(uses []term.Use) []*Trip {
	trips := []*Trip{}
	for _, use := range uses {
		for _, t := range term.Unbound(use.Text).Texts() {
			trips = append(trips, tripsOf(new(use.Of(t)), func(variant.Variant) {})...)
		}
	}
	return trips
}
