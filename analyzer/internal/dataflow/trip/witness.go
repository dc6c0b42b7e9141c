package trip

import (
	"fmt"
	"go/token"
	"slices"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/variant"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
)

// A Witness is a value that does not survive a trip.
type Witness struct {
	Value, Sent, Read string
	Rejected          bool // the receiver cannot read it at all
	Offset            int  // for a flaw in a literal, where that is
	Met               Marks
}

// Marks say what a value met on its way that may keep it from the end. Whether they do is for the excuses to say.
type Marks uint8

// The marks.
const (
	Refusal     Marks = 1 << iota // a test that was run on it, and that it fails
	OpaqueCheck                   // a test that cannot be run
	Rewriting                     // a replacement that makes other text of it, once it is escaped
)

func (w Witness) String() string {
	if w.Rejected {
		return fmt.Sprintf("%q makes the URL invalid", w.Value)
	}
	return fmt.Sprintf("%q arrives as %q", w.Value, w.Read)
}

// Samples returns values that the piece can begin as.
func (t *Trip) Samples() []string {
	switch {
	case t.IsLiteral():
		return []string{t.Plain}
	case t.Root.State == term.Made && t.Root.Examples != nil:
		return t.Root.Examples
	}
	return t.Root.Kind.Samples()
}

// Replay returns what the steps make of a sample and what it meets, and false if no such value comes out of them.
func Replay(steps []variant.Step, sample string) (out string, met Marks, ok bool) {
	for _, step := range steps {
		if step.IsOpaqueCheck() {
			met |= OpaqueCheck
		} else if step.Refuses(sample) {
			met |= Refusal
		}
		if sample, ok = step.Apply(sample); !ok {
			return "", 0, false
		}
	}
	return sample, met, true
}

// Send returns a sample as it is when its innermost layer is put on, and as it is sent.
// It returns false if the piece can hold no such value.
func (t *Trip) Send(sample string) (w Witness, ok bool) {
	first := t.firstLayerStep()
	if first == variant.FromSource {
		w.Value, w.Sent, first = sample, t.Layers[0].Place.Encode(sample), 0
	} else if w.Value, w.Met, ok = Replay(sinceLastDecoder(t.Steps[:first]), sample); ok {
		w.Sent = w.Value
	} else {
		return w, false
	}
	for i := first; i < len(t.Steps); i++ {
		next, met, ok := Replay(t.Steps[i:i+1], w.Sent)
		if !ok {
			return w, false
		}
		if next != w.Sent && t.Steps[i].Rewrites(w.Sent) {
			met |= Rewriting
		}
		w.Sent, w.Met = next, w.Met|met
	}
	return w, true
}

// firstLayerStep returns the step that puts on the innermost layer, or the end if there is none.
func (t *Trip) firstLayerStep() int {
	if len(t.Layers) == 0 {
		return len(t.Steps)
	}
	return t.Layers[0].Step
}

// sinceLastDecoder returns the steps after the last decoder, since a sample stands for what came out of that.
func sinceLastDecoder(steps []variant.Step) []variant.Step {
	for i, step := range slices.Backward(steps) {
		if step.IsDecoder() {
			return steps[i+1:]
		}
	}
	return steps
}

// Witnesses returns the samples that the receiver of a place reads as something else.
func (t *Trip) Witnesses(dest place.Place, samples []string) (witnesses []Witness) {
	for _, sample := range samples {
		w, ok := t.Send(sample)
		if !ok {
			continue
		}
		var isWrong bool
		if w.Read, w.Rejected, isWrong = dest.Misread(w.Value, t.asTaken(w.Sent)); isWrong {
			witnesses = append(witnesses, w)
		}
	}
	return witnesses
}

// IsPathOnly reports whether the text goes to an API that takes nothing but a path, such as url.JoinPath.
func (t *Trip) IsPathOnly() bool {
	return t.Use.Kind == term.Sink && t.Use.Place == place.Path && !t.Carried
}

var pathEnds = strings.NewReplacer("?", "%3F", "#", "%23")

// asTaken returns sent text as its API passes it on. One that takes only a path escapes what would end that.
func (t *Trip) asTaken(sent string) string {
	switch {
	case t.IsPathOnly():
		return pathEnds.Replace(sent)
	case t.Place.PlusIsSpace() && t.IsQueryParsed():
		return strings.ReplaceAll(sent, " ", "+")
	}
	return sent
}

// Fails reports whether any sample gets to the trip's own place unhindered, and is misread there.
func (t *Trip) Fails() bool {
	return slices.ContainsFunc(t.Witnesses(t.Place, t.Samples()), func(w Witness) bool { return w.Met == 0 })
}

// Swapped returns the trip with the escaper of another place at a step.
// Without a place, that step is left out.
func (t *Trip) Swapped(step int, dest place.Place) *Trip {
	c := *t
	c.Steps, c.Layers = slices.Clone(t.Steps), slices.Clone(t.Layers)
	if c.Steps[step].Place = dest; dest == "" {
		c.Steps[step] = variant.Step{Form: term.Edit}
		c.Layers = slices.DeleteFunc(c.Layers, func(l variant.Layer) bool { return l.Step == step })
	}
	return &c
}

// Without returns the trip without the replacement at pos.
func (t *Trip) Without(pos token.Pos) *Trip {
	if step := slices.IndexFunc(t.Steps, func(s variant.Step) bool { return s.Form == term.Replace && pos.IsValid() && s.Site.Pos == pos }); step >= 0 {
		return t.Swapped(step, "")
	}
	return t
}
