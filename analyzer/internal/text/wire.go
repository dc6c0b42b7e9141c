package text

import "encoding/json"

// maxWireSize bounds the terms of one summary that other packages get to see.
const maxWireSize = 2 * MaxSize

// Marshal returns s as other packages see it. The bytes hold no position and
// nothing that differs between runs. The function name holds the sites of this
// package, and quiet returns the rules that are settled at one.
func Marshal(s *Summary, name string, quiet func(Site) string) []byte {
	w := writer{name: name, quiet: quiet, identities: map[int]int{0: 0}}
	data, err := json.Marshal(w.summary(s))
	if err != nil {
		panic(err) // a summary is plain data
	}
	return data
}

type writer struct {
	name       string
	quiet      func(Site) string
	identities map[int]int
	size       int
}

func (w *writer) summary(s *Summary) *Summary {
	out := s.Map(w.bounded)
	for i, use := range out.Uses {
		out.Uses[i].Site = w.site(use.Site)
	}
	return out
}

func (w *writer) bounded(t *Term) *Term {
	if w.size += t.size; w.size > maxWireSize && t.Kind != Param {
		w.size -= t.size
		if t.Kind == Call && t.Int == wholeCall {
			return NewInvocation(Anything, "", nil)
		}
		return Anything
	}
	return w.term(t)
}

func (w *writer) term(t *Term) *Term {
	if t.Kind == Placed {
		return w.term(t.Args[0])
	}
	c := *t
	if c.Kind == Unknown || c.Kind == Source {
		if _, seen := w.identities[c.Int]; !seen {
			w.identities[c.Int] = len(w.identities)
		}
		c.Int = w.identities[c.Int]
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

func (w *writer) site(s Site) Site {
	return Site{Name: s.Name, In: w.name, Quiet: s.Quiet + w.quiet(s)}
}

// Unmarshal is the inverse of Marshal.
func Unmarshal(data []byte) *Summary {
	var s Summary
	if err := json.Unmarshal(data, &s); err != nil {
		panic(err) // only this very program writes facts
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
