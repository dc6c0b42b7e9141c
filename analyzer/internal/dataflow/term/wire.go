package term

import "encoding/json"

// maxWireSize bounds the terms of one summary that other packages get to see.
const maxWireSize = 2 * MaxSize

// Marshal returns s as other packages see it, and export does the same for a site. The bytes hold no position and
// nothing that differs between runs.
func Marshal(s *Summary, export func(Site) Site) []byte {
	w := writer{site: export, identities: map[uint64]uint64{0: 0}}
	data, err := json.Marshal(w.summary(s))
	if err != nil {
		return nil // a summary is plain data, and a fact may be without one
	}
	return data
}

type writer struct {
	site       func(Site) Site
	identities map[uint64]uint64
	size       int
}

func (w *writer) summary(s *Summary) *Summary {
	out := &Summary{TestsDots: s.TestsDots}
	for _, result := range s.Results {
		out.Results = append(out.Results, w.value(result, out))
	}
	for _, e := range s.Effects {
		out.Effects = append(out.Effects, Effect{e.Param, w.value(e.Value, out)})
	}
	for _, check := range s.Checks {
		out.Checks = append(out.Checks, w.term(check))
	}
	for _, check := range s.Passed {
		out.Passed = append(out.Passed, w.term(check))
	}
	for _, use := range s.Uses {
		if (use.Kind != Show && !use.Kind.IsForFixes() || use.Text.Form == Param) && w.fits(use.Text, out) {
			if use.Text = w.term(use.Text); use.Kind.IsFollowed() {
				use.Site = w.site(use.Site)
			} else {
				use.Site = Site{}
			}
			out.Uses = append(out.Uses, use)
		}
	}
	return out
}

func (w *writer) value(t *Term, out *Summary) *Term {
	if w.fits(t, out) {
		return w.term(t)
	}
	return Anything
}

// fits reports whether there is room for t. If not, out says that it loses track of the parameters in t.
func (w *writer) fits(t *Term, out *Summary) bool {
	if w.size+t.size <= maxWireSize {
		w.size += t.size
		return true
	}
	out.LoseTrackOf(t)
	return false
}

func (w *writer) term(t *Term) *Term {
	if t.Form == Placed {
		// In a dependency, which has no anchors, a join matters only if it is at fault.
		if site := w.site(*t.Site); site.Trail == "" && site.Quiet == "" {
			return w.term(t.Args[0])
		}
	}
	c := *t
	if _, seen := w.identities[c.Identity]; !seen {
		w.identities[c.Identity] = uint64(len(w.identities))
	}
	c.Identity = w.identities[c.Identity]
	if c.IsLocal {
		c.State = Either
	}
	if c.Site != nil {
		site := w.site(*c.Site)
		c.Site = &site
	}
	if c.Body != nil {
		c.Body = w.summary(c.Body.Resolve(func(string) *Term { return Anything }))
	}
	c.Args = make([]*Term, len(t.Args))
	for i, arg := range t.Args {
		c.Args[i] = w.term(arg)
	}
	return &c
}

// Unmarshal is the inverse of Marshal. Other data gives no summary.
func Unmarshal(data []byte) *Summary {
	var s Summary
	if err := json.Unmarshal(data, &s); err != nil {
		return nil // only this very program writes facts
	}
	return s.Map(reseal)
}

func reseal(t *Term) *Term {
	for i, arg := range t.Args {
		t.Args[i] = reseal(arg)
	}
	if t.Body != nil {
		t.Body = t.Body.Map(reseal)
	}
	return seal(*t)
}
