package text

import (
	"cmp"
	"slices"
	"strings"
)

// A Run is one way that a text can turn out.
type Run struct {
	Pieces []Piece
	guards []*Term
}

// Around calls visit for each piece, with the skeleton on either side of it.
func (r Run) Around(visit func(i int, before, after string)) {
	skeleton, at := r.Skeleton(), 0
	for i, p := range r.Pieces {
		end := at + len(p.mark())
		visit(i, skeleton[:at], skeleton[end:])
		at = end
	}
}

// Skeleton returns the literals of the run, with marks for the rest.
func (r Run) Skeleton() string {
	var b strings.Builder
	for _, p := range r.Pieces {
		b.WriteString(p.mark())
	}
	return b.String()
}

// constant returns the text of a run that has no holes.
func (r Run) constant() (string, bool) {
	return r.Skeleton(), !slices.ContainsFunc(r.Pieces, func(p Piece) bool { return !p.IsLiteral() })
}

// mapPieces returns the run with f applied to each piece.
func (r Run) mapPieces(f func(Piece) Piece) Run {
	pieces := make([]Piece, len(r.Pieces))
	for i, p := range r.Pieces {
		pieces[i] = f(p)
	}
	return Run{pieces, r.guards}
}

func mapRuns(runs []Run, f func(Run) Run) []Run {
	for i, r := range runs {
		runs[i] = f(r)
	}
	return runs
}

func flatMapRuns(runs []Run, f func(Run) []Run) (out []Run) {
	for _, r := range runs {
		out = append(out, product([]Run{{guards: r.guards}}, f(r))...)
	}
	return out[:min(len(out), MaxRuns)]
}

func (r Run) then(step Step) Run {
	return r.mapPieces(func(p Piece) Piece { return p.then(step) })
}

func (r Run) escape(step Step) Run {
	pieces := slices.Clone(r.Pieces)
	r.Around(func(i int, before, after string) {
		if escaped, _ := pieces[i].Layers(); step.Op != Lenient || escaped == 0 && !pieces[i].IsLiteral() {
			step.Before, step.After = before, after
			pieces[i] = pieces[i].then(step)
		}
	})
	return Run{pieces, r.guards}
}

// extend is product for runs that nothing else refers to, which can grow in place.
func extend(runs, next []Run) []Run {
	if len(next) != 1 || next[0].guards != nil {
		return product(runs, next)
	}
	for i := range runs {
		runs[i].Pieces = append(runs[i].Pieces, next[0].Pieces...)
	}
	return runs
}

// product returns each left run followed by each right one that can go with it.
// If those are too many, it returns enough of them to hold each run once.
func product(left, right []Run) (out []Run) {
	all := len(left)*len(right) <= MaxRuns
	used := make([]bool, len(right))
	for i, l := range left {
		for j := range right {
			if j = (i + j) % len(right); l.agrees(right[j]) {
				out, used[j] = append(out, l.followedBy(right[j])), true
				if !all {
					break
				}
			}
		}
	}
	for j, r := range right {
		if i := slices.IndexFunc(left, r.agrees); !used[j] && i >= 0 {
			out = append(out, left[i].followedBy(r))
		}
	}
	return out[:min(len(out), MaxRuns)]
}

func (r Run) followedBy(next Run) Run {
	return Run{slices.Concat(r.Pieces, next.Pieces), slices.Concat(r.guards, next.guards)}
}

// agrees reports whether the conditions of both runs can hold at once.
func (r Run) agrees(other Run) bool {
	for _, a := range r.guards {
		for _, b := range other.guards {
			if a.Kind == Not && a.Args[0].shape == b.shape || b.Kind == Not && b.Args[0].shape == a.shape {
				return false
			}
		}
	}
	return true
}

// Agree reports whether the values, or their elements, are all in one state, and all one function if any.
func Agree(values []*Term) bool {
	agreed := 0
	for _, value := range values {
		if value.Kind == Func && value.id != values[0].id {
			return false
		}
		if value.IsContainer() {
			value = Get(value, AnyElement, nil)
		}
		for _, r := range Expand(value) {
			state := r.states()
			if state&escapedBit != 0 {
				state = r.escaping() // what is added to escaped text does not change what the field is for
			}
			if agreed = cmp.Or(agreed, state); state != 0 && state != agreed {
				return false
			}
		}
	}
	return true
}

// escaping returns the state of an escaped run. A bare value is for the place of its escaper.
func (r Run) escaping() int {
	if len(r.Pieces) == 1 && slices.ContainsFunc(r.Pieces[0].Steps, func(s Step) bool { return s.Place.PlusIsSpace() }) {
		return -escapedBit
	}
	return escapedBit
}

const (
	escapedBit = 1 << iota
	decodedBit
	madeBit
	unknownBit
)

// states returns a bit for each state that a hole of the run is in.
func (r Run) states() (bits int) {
	for _, p := range r.Pieces {
		switch escaped, decoded := p.Layers(); {
		case p.IsLiteral() || p.Root.State == Made && p.Root.Site == nil:
		case escaped > 0:
			bits |= escapedBit
		case p.Root.State == Made:
			bits |= madeBit
		case decoded:
			bits |= decodedBit
		default:
			bits |= unknownBit
		}
	}
	return bits
}
