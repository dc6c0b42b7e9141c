package term

import "hash/maphash"

// maxWireSize bounds the terms of one summary that other packages get to see.
const maxWireSize = 2 * MaxSize

// Marshal returns s as other packages see it, and export does the same for a site. The bytes hold no position and
// nothing that differs between runs.
func Marshal(s *Summary, export func(Site) Site) []byte {
	w := writer{site: export, identities: map[uint64]uint64{0: 0}, exported: map[termKey]*Term{}}
	var c codec
	c.summary(w.summary(s))
	return c.data
}

type writer struct {
	site       func(Site) Site
	identities map[uint64]uint64
	exported   map[termKey]*Term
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

// A termKey is equal for terms that are exported alike. An ID alone does not tell apart the sites inside one call of another package.
type termKey struct {
	id, args uint64
	site     Site
	isLocal  bool
	body     *Summary
}

// term returns the same pointer for terms that are alike, as most in a summary are, so that those are written once.
func (w *writer) term(t *Term) *Term {
	key, args := termKey{id: t.id, isLocal: t.IsLocal}, make([]*Term, len(t.Args))
	if t.Site != nil {
		key.site = *t.Site
	}
	if t.Body != nil {
		key.body = w.summary(t.Body.Resolve(func(string) *Term { return Anything }))
	}
	for i, arg := range t.Args {
		args[i] = w.term(arg)
		key.args = Mix(key.args, maphash.Comparable(seed, args[i]))
	}
	exported := w.exported[key]
	if exported == nil {
		exported = w.export(*t, args, key.body)
		w.exported[key] = exported
	}
	return exported
}

func (w *writer) export(t Term, args []*Term, body *Summary) *Term {
	t.Args, t.Body = args, body
	if t.Site != nil {
		t.Site = new(w.site(*t.Site))
	}
	// In a dependency, which has no anchors, a join matters only if it is at fault.
	if t.Form == Placed && t.Site.Trail == "" && t.Site.Quiet == "" {
		return args[0]
	}
	if _, seen := w.identities[t.Identity]; !seen {
		w.identities[t.Identity] = uint64(len(w.identities))
	}
	t.Identity = w.identities[t.Identity]
	if t.IsLocal {
		t.State = Either
	}
	return &t
}

// Unmarshal is the inverse of Marshal. Other data gives no summary.
func Unmarshal(data []byte) *Summary {
	s, c := new(Summary), codec{data: data, isReading: true}
	if c.summary(s); c.isBroken {
		return nil // only this very program writes facts
	}
	return s
}
