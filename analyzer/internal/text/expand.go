package text

import (
	"slices"
	"time"
)

// MaxRuns bounds the ways of turning out that are kept for one text.
const MaxRuns = 16

// Expand returns the ways that a text can turn out. Parts that are still
// symbolic count as unknown.
func Expand(t *Term) []Run {
	if t.Op == ByMode {
		return Expand(Unbox(t.Args[1]).mapOptions(t.inMode))
	}
	switch t.Kind {
	case Never:
		return nil
	case Const, Number:
		return literal(t)
	case Unknown, Source:
		return []Run{{Pieces: []Piece{{Root: t}}}}
	case Concat:
		return expandConcat(t.Args)
	case Choice:
		return expandChoice(t.Args)
	case Guarded:
		return expandGuarded(t.Args[0], Expand(t.Args[1]))
	case Escape:
		return mapRuns(Expand(t.Args[0]), func(r Run) Run { return r.escape(t.step()) })
	case Unescape:
		return mapRuns(Expand(t.Args[0]), func(r Run) Run { return r.then(t.step()) })
	case Replace:
		return expandReplace(t)
	case Edit:
		return expandEdit(t)
	case Format:
		return expandFormat(t)
	case Join:
		return expandJoin(t.Args[0], t.Args[1])
	case Time:
		return Expand(timeText(t))
	case Render:
		return Expand(Unbox(t.Args[0]).mapOptions(t.render))
	case Placed:
		return place(Expand(t.Args[0]), *t.Site, t.Int)
	case Held:
		return Expand(t.Args[0])
	case Box:
		return Expand(t.Args[1])
	}
	return Expand(NewUnknown("", t.shape))
}

func literal(t *Term) []Run {
	if t.IsZero() {
		return []Run{{}}
	}
	if t.Kind == Number {
		t = NewConst(t.Str)
	}
	return []Run{{Pieces: []Piece{{Root: t, Plain: t.Str, Literal: t.Str}}}}
}

func (t *Term) step() Step {
	step := Step{Kind: t.Kind, Op: t.Op, Place: t.Place}
	if t.Site != nil {
		step.Site = *t.Site
	}
	return step
}

// constantOf returns the one text that t can be.
func constantOf(t *Term) (string, bool) {
	if runs := Expand(t); len(runs) == 1 {
		return runs[0].constant()
	}
	return "", false
}

// place marks the runs as what an operand can be.
func place(runs []Run, site Site, index int) []Run {
	return mapRuns(runs, func(r Run) Run {
		if len(r.Pieces) == 0 {
			return r
		}
		r.Pieces = slices.Clone(r.Pieces)
		first := &r.Pieces[0]
		if operand := (Operand{site, index, len(first.Steps)}); len(r.Pieces) == 1 && !first.Operand.Site.Pos.IsValid() {
			first.Operand = operand
		} else {
			first.Within = append(slices.Clip(first.Within), operand)
		}
		return r
	})
}

func expandConcat(parts []*Term) []Run {
	runs := []Run{{}}
	for _, part := range parts {
		runs = extend(runs, Expand(part))
	}
	return runs
}

func expandGuarded(cond *Term, runs []Run) (out []Run) {
	if !isFlagCondition(cond) {
		return guarded([]*Term{cond}, TestsState(cond), runs)
	}
	guards, exact := ways(cond)
	for i := range guards {
		out = append(out, guarded(append(slices.Clip(guards[i]), cond), !exact[i], runs)...)
	}
	return out[:min(len(out), MaxRuns)]
}

// guarded returns the runs that can go with the conditions.
func guarded(conds []*Term, testsState bool, runs []Run) []Run {
	runs = product([]Run{{guards: conds}}, runs)
	if !testsState {
		return runs
	}
	return mapRuns(runs, func(r Run) Run {
		return r.mapPieces(func(p Piece) Piece {
			p.Guarded = true
			return p
		})
	})
}

func expandChoice(options []*Term) (runs []Run) {
	var states []int
	for _, option := range options {
		for _, r := range Expand(option) {
			runs = append(runs, r)
			if state := r.states(); state != 0 && !slices.Contains(states, state) {
				states = append(states, state)
			}
		}
	}
	runs = runs[:min(len(runs), MaxRuns)]
	if len(states) < 2 {
		return runs
	}
	return mapRuns(runs, func(r Run) Run {
		return r.mapPieces(func(p Piece) Piece {
			p.Mixed, p.Guarded, p.Replaceable = true, false, p.Replaceable || len(r.Pieces) == 1
			return p
		})
	})
}

// separator stands before each element of a list that is being joined.
var separator = NewUnknown("separator", 0)

func expandJoin(list, sep *Term) []Run {
	seps := Expand(sep)
	if len(seps) != 1 {
		seps = Expand(Gap)
	}
	return mapRuns(Expand(separated(list)), func(r Run) Run {
		var pieces []Piece
		for i, p := range r.Pieces {
			if p.Root != separator {
				pieces = append(pieces, p)
			} else if i > 0 {
				pieces = append(pieces, seps[0].Pieces...)
			}
		}
		return Run{pieces, r.guards}
	})
}

// separated turns a list into the text of its elements, each after a separator.
func separated(list *Term) *Term {
	return list.mapOptions(func(list *Term) *Term {
		switch {
		case list.IsZero():
			return list
		case list.Kind == Item:
			return NewConcat(separator, list.Args[0])
		case list.Kind == Concat:
			parts := make([]*Term, len(list.Args))
			for i, part := range list.Args {
				parts[i] = separated(part)
			}
			return NewConcat(parts...)
		}
		one := NewConcat(separator, Get(list, AnyElement, nil))
		if one.Kind == Never {
			return Zero
		}
		return NewConcat(one, one)
	})
}

// timeText returns the text of a Time, by an example east of Greenwich unless it is in UTC.
func timeText(t *Term) *Term {
	layout, ok := constantOf(t.Args[1])
	if !ok {
		return Anything
	}
	zone := time.UTC
	notUTC := slices.ContainsFunc(t.Args[0].Options(), func(o *Term) bool { return o.core().shape != UTC.shape && !o.IsZero() })
	if notUTC {
		zone = time.FixedZone("EET", 2*60*60)
	}
	return NewMade("", t.Site, time.Date(2030, time.November, 25, 18, 30, 45, 0, zone).Format(layout))
}
