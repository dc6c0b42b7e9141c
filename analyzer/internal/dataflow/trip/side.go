package trip

import (
	"slices"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/variant"
)

// SideTrips returns the trips of the uses that are not followed, such as logs, keys and hashes.
func (x *Index) SideTrips() []*Trip {
	if x.sideTrips == nil {
		x.sideTrips = tripsOfAll(x.unfollowed)
	}
	return x.sideTrips
}

// SideTripsOf returns the side trips of the uses that match.
func (x *Index) SideTripsOf(matches func(term.Use) bool) []*Trip {
	if x.sideTrips != nil {
		return slices.DeleteFunc(slices.Clone(x.sideTrips), func(t *Trip) bool { return !matches(*t.Use) })
	}
	return tripsOfAll(slices.DeleteFunc(slices.Clone(x.unfollowed), func(u term.Use) bool { return !matches(u) }))
}

func tripsOfAll(uses []term.Use) []*Trip {
	trips := []*Trip{}
	for _, use := range uses {
		for _, t := range term.Unbound(use.Text).Texts() {
			trips = append(trips, tripsOf(new(use.Of(t)), variant.Expand)...)
		}
	}
	return trips
}
