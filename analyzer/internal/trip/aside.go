package trip

import "github.com/urlencvet/urlencvet/analyzer/internal/text"

// Asides returns the trips of the uses that are not followed, such as logs, keys and hashes.
// They have no place, and only show how text was spelled there.
func (a *Atlas) Asides() []*Trip {
	if a.asides == nil {
		a.asides = a.asideTrips(func(text.Use) bool { return true })
	}
	return a.asides
}

// ShownWithLayers returns the asides that print text which is escaped more than once.
func (a *Atlas) ShownWithLayers() []*Trip {
	return a.asideTrips(func(u text.Use) bool { return u.Kind == text.Show && u.Text.Has(text.HasLayers) })
}

func (a *Atlas) asideTrips(wanted func(text.Use) bool) []*Trip {
	trips := []*Trip{}
	for _, use := range a.unfollowed {
		if !wanted(use) {
			continue
		}
		for _, t := range textsIn(text.Unbound(use.Text)) {
			trips = append(trips, a.tripsOf(new(use.Of(t)))...)
		}
	}
	return trips
}

// textsIn returns t, or the texts in it if it is a list or struct.
func textsIn(t *text.Term) (texts []*text.Term) {
	t.Walk(func(t *text.Term) bool {
		if !t.IsContainer() {
			texts = append(texts, t)
		}
		return t.IsContainer()
	})
	return texts
}
