package remedy

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/trip"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/variant"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
)

// An end is one half of a convention that is not the standard's: the code that
// writes a value into a URL, or the code that reads it back. Where both halves
// are in sight the value may well survive, and neither can change alone.
type end struct {
	site  term.Site
	quirk quirk
	part  place.Place // of the URL, if that is known
	keys  []string    // its query key, or the words of its route, if they are known
}

// A quirk is how an end departs from the standard.
type quirk uint8

const (
	twice  quirk = 1 << iota // it escapes or decodes twice
	misfit                   // with the escaper or decoder of another place, or none
	asForm                   // it writes a space as a plus, for a place that is not in sight
	asPath                   // it writes a space as %20, likewise
)

func placelessQuirk(escaper place.Place) quirk {
	if escaper.PlusIsSpace() {
		return asForm
	}
	return asPath
}

// meets reports whether two ends may be about the same value.
func (e end) meets(other end) bool {
	if e.part != "" && other.part != "" && e.part != other.part {
		return false
	}
	isShared := func(key string) bool { return slices.Contains(other.keys, key) }
	return len(e.keys) == 0 || len(other.keys) == 0 || slices.ContainsFunc(e.keys, isShared)
}

// writingEnd returns where t puts its value.
func writingEnd(t *trip.Trip) end {
	e := end{part: t.Place.Part()}
	switch {
	case e.part == place.Path:
		e.keys = routeWords(t.Preceding)
	case e.part == place.Query && t.Use.Key != "":
		e.keys = []string{t.Use.Key}
	case e.part == place.Query:
		e.keys = queryKey(t.Preceding)
	}
	return e
}

// readingEnd returns where t got its value, as far as the steps before its escapers and its last decoder show.
func readingEnd(t *trip.Trip) end {
	steps := len(t.Steps)
	if t.IsInput() {
		steps--
	} else if i := slices.IndexFunc(t.Steps, variant.Step.IsEscaper); i >= 0 {
		steps = i
	}
	e := end{part: t.StateAt(steps).Place.Part()}
	if key := t.Root.Key; key != "" && e.part == place.Query {
		e.keys = []string{key}
	}
	for _, step := range t.Steps[:steps] {
		switch {
		case e.part == place.Query && strings.HasSuffix(step.Operand, "="): // strings.CutPrefix(pair, "phone=")
			e.keys = append(e.keys, queryKey(step.Operand)...)
		case e.part == place.Path && step.Op == term.TrimPrefix: // strings.TrimPrefix(path, "/page/")
			e.keys = append(e.keys, routeWords(step.Operand)...)
		}
	}
	return e
}

// routeWords returns the segments of a skeleton that are constant.
func routeWords(skeleton string) []string {
	return slices.DeleteFunc(strings.Split(skeleton, "/"), func(word string) bool {
		return word == "" || strings.ContainsAny(word, place.HoleMark+place.GapMark)
	})
}

// queryKey returns the key of the last pair in a skeleton, if it is constant.
func queryKey(skeleton string) []string {
	key, _, found := strings.Cut(place.LastPair(skeleton), "=")
	if !found || key == "" || strings.ContainsAny(key, place.HoleMark+place.GapMark) {
		return nil
	}
	return []string{key}
}

func (a *Advisor) findReaders() (readers []end) {
	for t := range ownTrips(a.index.Trips, a.index.SideTrips()) {
		switch {
		case t.IsLiteral():
		case t.IsInput():
			e := readingEnd(t)
			e.site, e.quirk = t.LastStep().Site, decodingQuirk(t, e.part)|cuttingQuirk(t, e.part)
			readers = append(readers, e)
		case a.isReadByHand(t), isMoved(t):
			if e := readingEnd(t); e.part != "" {
				e.site, e.quirk = *t.Root.Site, misfit
				readers = append(readers, e)
			}
		}
	}
	return readers
}

func decodingQuirk(input *trip.Trip, part place.Place) (h quirk) {
	origin := input.InputState()
	if origin.Coding == term.Raw || origin.Coding == term.Either {
		h |= twice
	}
	// Text that was escaped in sight is judged on its own trip.
	isReceived := !input.Passes(variant.Step.IsEscaper)
	if isReceived && part != "" && input.LastStep().Place.PlusIsSpace() != part.PlusIsSpace() {
		h |= misfit
	}
	return h
}

// cuttingQuirk returns the quirk of a reader that takes escaped text apart by how it is spelled.
func cuttingQuirk(input *trip.Trip, part place.Place) (h quirk) {
	if input.InputState().Coding == term.Raw {
		return 0
	}
	for _, step := range input.Steps {
		switch sought := step.Operand + strings.Join(step.Pairs, ""); {
		case strings.Contains(sought, "+") && !step.AddsEscapes(): // strings.Split(segment, "+")
			h |= misfit
		case part == place.Query && len(sought) == 1 && strings.ContainsAny(sought, ":@$"):
			h |= misfit
		}
	}
	return h
}

// isMoved reports whether t is escaped text from a path that is given to a parser of queries, or the reverse.
func isMoved(t *trip.Trip) bool {
	if t.Root.State != term.Escaped || len(t.Layers) != 1 || !t.IsReadByNetURL() || t.Use.State != term.Escaped {
		return false
	}
	return t.Place.IsReadable() && t.Place.PlusIsSpace() != t.Layers[0].Place.PlusIsSpace()
}

// isReadByHand reports whether t is cut out of an escaped URL, and used without ever being decoded.
func (a *Advisor) isReadByHand(t *trip.Trip) bool {
	isData := slices.Contains([]term.UseKind{term.Leave, term.Return, term.Identify, term.Sign, term.Seek, term.Inspect}, t.Use.Kind)
	isCut := slices.ContainsFunc(t.Steps, func(s variant.Step) bool { return s.Op.Cuts() && s.Op != term.Trim })
	if t.Root.State != term.Escaped || !isData || !isCut || t.Place != "" || len(t.Layers) != 1 {
		return false
	}
	isDecodedOrPassedOn := func(other *trip.Trip) bool {
		return (other.IsInput() || other.Place != "") && readingEnd(other).meets(readingEnd(t))
	}
	return !slices.ContainsFunc(a.index.Through(*t.Root.Site), isDecodedOrPassedOn)
}

func (a *Advisor) findWriters() (writers []end) {
	for t := range ownTrips(a.index.Trips) {
		e := writingEnd(t)
		if e.quirk = escapingQuirk(t); e.quirk != 0 {
			e.site = t.Sites()[len(t.Sites())-1]
			writers = append(writers, e)
		}
	}
	return writers
}

func escapingQuirk(t *trip.Trip) quirk {
	isWrittenOut := len(t.Steps) > 0 && t.LastStep().Op == term.Written // the slot that held it has a trip of its own
	switch {
	case t.Use.Kind == term.Decode, t.Use.Kind == term.Formatted, isWrittenOut, len(t.Sites()) == 0, t.Carried:
		return 0
	case len(t.Layers) > 1:
		return twice
	case len(t.Layers) == 1 && t.Layers[0].Step != variant.FromSource && !t.Place.IsReadable():
		return placelessQuirk(t.Layers[0].Place)
	case (len(t.Layers) == 1 || t.Root.State == term.Made) && t.Use.State != term.Raw && t.Place.IsReadable() && t.Fails():
		return misfit
	}
	return 0
}

// otherHalf objects to a change at one end if any of the others has one of the quirks, and may be about the same value.
func (a *Advisor) otherHalf(own end, others []end, quirks quirk, role string) string {
	for _, other := range others {
		if other.quirk&quirks != 0 && other.site.Pos.IsValid() && own.meets(other) {
			return fmt.Sprintf("the code that %s it at %s may have to change too", role, a.where(other.site))
		}
	}
	return ""
}

// oddReader objects to another spelling for t if the package reads that value in a way of its own.
func (a *Advisor) oddReader(t *trip.Trip) string {
	if own := writingEnd(t); own.part != "" {
		return cmp.Or(a.otherHalf(own, a.readers(), misfit, "reads"), a.handReader(t))
	}
	return ""
}

// secondDecoder objects to one layer less on t if the package decodes that value twice.
func (a *Advisor) secondDecoder(t *trip.Trip) string {
	if t.IsInput() || t.LastStep().Op == term.Written {
		return ""
	}
	return a.otherHalf(writingEnd(t), a.readers(), twice, "reads")
}

// handReader objects to another spelling for t if the package cuts its key out of text of unknown origin, and is not seen to decode it.
func (a *Advisor) handReader(t *trip.Trip) string {
	own := writingEnd(t)
	if own.part != place.Query || len(own.keys) == 0 || !a.edit.CutsAtKey(own.keys[0]) {
		return ""
	}
	isDecoded := func(reader end) bool {
		return len(reader.keys) == 0 && reader.part == "" || slices.Equal(reader.keys, own.keys)
	}
	return unless(slices.ContainsFunc(a.readers(), isDecoded), fmt.Sprintf("the code that cuts text at %q would have to decode it", own.keys[0]+"="))
}

// oddWriter objects to a change in how t is read if the package writes that value with one of the quirks.
func (a *Advisor) oddWriter(t *trip.Trip, quirks quirk) string {
	return a.otherHalf(readingEnd(t), a.writers(), quirks, "writes")
}

// looseWriter objects to another decoder for an input if the package has the matching escaper, for a place that is not in sight.
func (a *Advisor) looseWriter(input *trip.Trip) string {
	return a.otherHalf(end{}, a.writers(), placelessQuirk(input.LastStep().Place), "writes")
}
