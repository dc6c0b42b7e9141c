package e2e

import (
	"math/rand/v2"
	"slices"
	"strings"
)

// A flow is what a program does, leaving aside how.
type flow struct {
	origin origin
	codec  codec
	place  place
}

// undecidable tells the kinds of flow that are left out because source code
// cannot settle them. A parameter that goes in unescaped may have been escaped
// by the caller, which is assumed everywhere but in a password, or may be tame
// once it is decoded; and
// applications differ on whether "+" after a literal "#" is a space.
func (f flow) undecidable() bool {
	unescapedParameter := f.origin == parameter && f.codec == noCodec && !f.place.takesRaw && f.place.in != inPassword
	onlyDecoded := f.origin.feed == "escapedText" && f.codec == noCodec && !f.place.takesRaw
	return unescapedParameter || onlyDecoded || f.codec.form && f.place.in == afterHash
}

func flows(origins []origin, codecs []codec, places []place) []flow {
	var all []flow
	for _, o := range origins {
		for _, c := range codecs {
			for _, p := range places {
				all = append(all, flow{o, c, p})
			}
		}
	}
	return slices.DeleteFunc(all, flow.undecidable)
}

// forwarded returns flows that pass encoded text on to the same component of
// another URL. Only there is it plain that the decoded value should arrive;
// elsewhere the encoded text may be the value.
func forwarded(codecs []codec) []flow {
	return slices.DeleteFunc(flows(encodedSources, codecs, places), func(f flow) bool { return f.origin.from != f.place.in })
}

// A program is a flow and the steps that make it up.
type program struct {
	flow
	id    int
	other codec // a decoy that never touches the value that lands
	steps []step
}

func (p program) String() string {
	var names []string
	for _, s := range p.steps {
		names = append(names, s.name)
	}
	return p.name() + " (" + p.codec.name + ": " + strings.Join(names, " > ") + ")"
}

// compose returns the programs for a seed. Flows and ways are dealt from
// shuffled decks, so all are used about equally often.
func compose(seed uint64) []program {
	rng := rand.New(rand.NewPCG(seed, 0))
	usual := []codec{noCodec, noCodec, queryEscape, pathEscape, repaired}
	families := []struct {
		flows []flow
		count int
	}{
		{flows([]origin{parameter}, escapers, places), 300},
		{flows([]origin{parameter}, otherEncoders, places), 120},
		{flows(slices.Concat(encodedSources, decodedSources), decoders, []place{caller}), 150},
		{flows(withDelimiters, usual, places), 120},
		{flows(tamerAlphabets, usual, places), 60},
		{flows(decodedSources, usual, places), 100},
		{forwarded(usual), 50},
	}
	ways := deck[way]{rng: rng, all: allWays()}
	var programs []program
	for _, family := range families {
		flows := deck[flow]{rng: rng, all: family.flows}
		for range family.count {
			f := flows.deal(func(flow) bool { return true })
			programs = append(programs, program{f, len(programs), decoy(f.codec), journey(f, &ways, rng)})
		}
	}
	return programs
}

// decoy returns a codec that can stand in for c and does something else.
func decoy(c codec) codec {
	candidates := escapers
	if c.decodes {
		candidates = decoders
	}
	return candidates[slices.IndexFunc(candidates, func(d codec) bool { return d != c })]
}

// A role is the table that a way comes from.
type role int

const (
	applies role = iota
	assembles
	carries
	handsOver
)

type way struct {
	step
	role role
}

func allWays() []way {
	var all []way
	for r, table := range [][]step{applies: applications, assembles: assemblies, carries: carriers, handsOver: handovers} {
		for _, s := range table {
			all = append(all, way{s, role(r)})
		}
	}
	return all
}

func (w way) suits(f flow) bool {
	switch w.role {
	case applies:
		return f.codec != noCodec && (w.only == either || (w.only == decoding) == f.codec.decodes)
	case assembles:
		return f.place.prefix+f.place.suffix != ""
	}
	return true
}

// journey returns the steps of a flow. It travels in one way, or one time in
// four in two, and is otherwise written as plainly as can be.
func journey(f flow, ways *deck[way], rng *rand.Rand) []step {
	chosen := []way{ways.deal(func(w way) bool { return w.suits(f) })}
	if rng.IntN(4) == 0 {
		chosen = append(chosen, ways.deal(func(w way) bool { return w.suits(f) && w.role != chosen[0].role }))
	}
	steps := []step{f.origin.step, applies + 1: applications[0], assembles + 1: assemblies[0], {name: f.place.name, body: f.place.use}}
	for _, w := range chosen {
		if w.role <= assembles {
			steps[w.role+1] = w.step
		}
	}
	// Carrying tells only where something is known of the text: once it is
	// encoded, or before it is decoded.
	first, last := 1, 3
	if f.origin == parameter {
		first = 2
	} else if f.codec.decodes {
		last = 1
	}
	for _, w := range chosen {
		if w.role > assembles {
			steps = slices.Insert(steps, first+rng.IntN(last-first+1), w.step)
		}
	}
	return steps
}

// A deck deals all its cards in random order before it deals any again.
type deck[T any] struct {
	rng       *rand.Rand
	all, left []T
}

// deal returns the next card that fits. Cards that it passes over are discarded.
func (d *deck[T]) deal(fits func(T) bool) T {
	for {
		if len(d.left) == 0 {
			d.left = slices.Clone(d.all)
			d.rng.Shuffle(len(d.left), func(i, j int) { d.left[i], d.left[j] = d.left[j], d.left[i] })
		}
		card := d.left[0]
		if d.left = d.left[1:]; fits(card) {
			return card
		}
	}
}
