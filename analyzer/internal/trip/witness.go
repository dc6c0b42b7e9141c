package trip

import (
	"fmt"
	"go/token"
	"slices"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/text"
	"github.com/urlencvet/urlencvet/pct"
)

// A Witness is a value that does not survive a trip.
type Witness struct {
	Value, Sent, Read string
	Rejected          bool // the receiver cannot read it at all
}

func (w Witness) String() string {
	sent := fmt.Sprintf("%q is sent as %q", w.Value, w.Sent)
	if w.Value == w.Sent {
		sent = fmt.Sprintf("%q is sent as it is", w.Value)
	}
	if w.Rejected {
		return sent + " and rejected"
	}
	return fmt.Sprintf("%s and read as %q", sent, w.Read)
}

// probes hold each byte on which escapers or readers differ, the most telling first.
var probes = []string{"a b", "a+b", "a&b", "a=b", "a:b", "a@b", "a/b", "a?b", "a#b", "a;b", "a,b", "a$b", "%41", "100%", "a b c", "a+b+c"}

// Samples returns values that the piece can begin as.
func (t *Trip) Samples() []string {
	switch {
	case t.IsLiteral():
		return []string{t.Plain}
	case t.Root.State != text.Made:
		return probes
	case t.Root.Site != nil:
		return t.Root.Names
	}
	alphabet := pct.SetOf(t.Root.Str)
	var samples []string
	for b := range alphabet.Minus(pct.Component.Kept()).All() {
		samples = append(samples, string([]byte{b}))
	}
	return samples
}

// Send returns a sample as it is when its innermost layer is put on, and as it is sent.
// It returns false if the code never lets the sample get that far, or changes it on purpose.
func (t *Trip) Send(sample string) (value, sent string, ok bool) {
	first := t.firstSent()
	value = sample
	if t.Root.State == text.Escaped && first == FromSource {
		sample = t.Layers[0].Place.Encode(sample)
	}
	// The sample stands for what came out of the last decoder before that.
	start := max(first, 0)
	for start > 0 && t.Steps[start-1].Kind != text.Unescape {
		start--
	}
	for i := start; i < len(t.Steps); i++ {
		step := t.Steps[i]
		if i == first {
			value = sample
		}
		next, passed := step.Apply(sample)
		if !passed || i > first && next != sample && Rewrites(step, sample) {
			return "", "", false
		}
		sample = next
	}
	if first == len(t.Steps) {
		value = sample
	}
	return value, sample, true
}

// firstSent returns the step that puts on the innermost layer, or the end if there is none.
func (t *Trip) firstSent() int {
	if len(t.Layers) == 0 {
		return len(t.Steps)
	}
	return t.Layers[0].Step
}

// Rewrites reports whether a step changes an escaped sample into other text, rather than spells it another way.
func Rewrites(step text.Step, sample string) bool {
	if step.Kind != text.Replace {
		return false
	}
	for pair := range slices.Chunk(step.Pairs, 2) {
		from, _ := text.Segment.Decode(pair[0])
		respelled := text.IsEscapeSequence(pair[1]) || pair[1] == from || pair[1] == "+" || pair[1] == "%%" || pair[0] == "%%"
		if !respelled && strings.Contains(sample, pair[0]) {
			return true
		}
	}
	return false
}

// Witness returns a sample that the receiver of a place reads as something else.
func (t *Trip) Witness(place text.Place, samples []string) (Witness, bool) {
	if place == text.CopySource { // some servers read it as a path, and others as a form value
		if w, found := t.Witness(text.Path, samples); found {
			return w, true
		}
		place, samples = text.FormValue, slices.DeleteFunc(slices.Clone(samples), func(s string) bool { return strings.ContainsAny(s, "&;") })
	}
	for _, sample := range samples {
		if value, sent, ok := t.Send(sample); ok && !arrives(place, value, sent) {
			read, accepted := place.Read(sent)
			return Witness{value, sent, read, !accepted}, true
		}
	}
	return Witness{}, false
}

// arrives reports whether a receiver of the place reads sent as the value.
func arrives(place text.Place, value, sent string) bool {
	if place == text.LibpqValue && arrives(text.QueryValue, value, sent) {
		return true // lib/pq, and pgx before v5.11, read a form; where drivers disagree, either reading will do
	}
	read, accepted := place.Read(sent)
	return accepted && strings.EqualFold(read, value)
}

// Fails reports whether any sample fails to survive the trip to its own place.
func (t *Trip) Fails() bool {
	_, found := t.Witness(t.Place, t.Samples())
	return found
}

// Swapped returns the trip with the escaper of another place at a step.
// Without a place, that step is left out.
func (t *Trip) Swapped(step int, place text.Place) *Trip {
	c := *t
	c.Steps, c.Layers = slices.Clone(t.Steps), slices.Clone(t.Layers)
	if c.Steps[step].Place = place; place == "" {
		c.Steps[step] = text.Step{Kind: text.Edit}
		c.Layers = slices.DeleteFunc(c.Layers, func(l Layer) bool { return l.Step == step })
	}
	return &c
}

// Without returns the trip without the replacement at pos.
func (t *Trip) Without(pos token.Pos) *Trip {
	if step := slices.IndexFunc(t.Steps, func(s text.Step) bool { return s.Kind == text.Replace && pos.IsValid() && s.Site.Pos == pos }); step >= 0 {
		return t.Swapped(step, "")
	}
	return t
}
