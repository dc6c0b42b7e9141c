package text

import (
	"slices"
	"strconv"
	"strings"
)

func expandEdit(t *Term) []Run {
	if t.Op == Char {
		return Expand(t.Args[0].mapOptions(character))
	}
	step := t.step()
	if operand, ok := constantOf(t.Args[1]); ok {
		step.Operand = operand
	}
	return flatMapRuns(Expand(t.Args[0]), func(r Run) []Run {
		r.guards = nil
		switch {
		case step.Op == HasPrefix && !r.mayBeginWith(step.Operand):
			return nil
		case (step.Op == Vetted || step.Op == Fits) && len(r.Pieces) > 1:
			return []Run{r} // a check of a whole URL says little of its parts
		case len(r.Pieces) == 1 && !r.Pieces[0].IsLiteral(), !step.Op.Cuts():
			return []Run{r.then(step)}
		case step.Op == Trim || step.Op == TrimPrefix:
			return []Run{r.trim(step)}
		}
		return r.cut(step)
	})
}

func (r Run) mayBeginWith(prefix string) bool {
	skeleton := r.Skeleton()
	known := skeleton[:strings.IndexAny(skeleton+HoleMark, HoleMark+GapMark)]
	return strings.HasPrefix(known, prefix) || strings.HasPrefix(prefix, known)
}

func character(t *Term) *Term {
	if code, err := strconv.Atoi(t.Str); err == nil && t.Kind == Number {
		return NewConst(string(rune(code)))
	}
	return Anything
}

// trim keeps the structure of a run, less a known prefix.
func (r Run) trim(step Step) Run {
	if len(r.Pieces) > 0 && step.Op == TrimPrefix {
		r.Pieces = slices.Clone(r.Pieces)
		r.Pieces[0].Literal = strings.TrimPrefix(r.Pieces[0].Literal, step.Operand)
	}
	return r
}

// cut returns the parts of a run that a cut may keep.
func (r Run) cut(step Step) (parts []Run) {
	if step.Operand != "" && step.Op != Match {
		parts = r.split(step.Operand)
	}
	switch {
	case len(parts) > 1 && step.Op == Between:
		return parts
	case len(parts) > 1 && step.Op == Before:
		return parts[:1]
	case len(parts) > 1 && step.Op == After:
		return parts[1:]
	case len(r.Pieces) == 0, len(parts) == 1 && step.Op != After:
		return []Run{r.mapHoles(step)}
	}
	if s, ok := r.constant(); ok {
		return Expand(NewMade(s, nil))
	}
	// What is left of the literals is not known, but each hole keeps its state.
	parts, gap := nil, Piece{Root: Gap}
	for _, p := range r.Pieces {
		if !p.IsLiteral() {
			parts = append(parts, Run{Pieces: []Piece{gap, p.then(step), gap}})
		}
	}
	return parts
}

func (r Run) mapHoles(step Step) Run {
	return r.mapPieces(func(p Piece) Piece {
		if p.IsLiteral() {
			return p
		}
		return p.then(step)
	})
}

// split cuts the run at each sep in a literal.
func (r Run) split(sep string) []Run {
	parts := []Run{{}}
	add := func(p Piece) { parts[len(parts)-1].Pieces = append(parts[len(parts)-1].Pieces, p) }
	for _, p := range r.Pieces {
		if !p.IsLiteral() {
			add(p)
			continue
		}
		for at := strings.Index(p.Literal, sep); at >= 0; at = strings.Index(p.Literal, sep) {
			add(p.slice(0, at))
			parts, p = append(parts, Run{}), p.slice(at+len(sep), len(p.Literal))
		}
		add(p)
	}
	return parts
}

func expandReplace(t *Term) []Run {
	runs, step := Expand(t.Args[0]), t.step()
	pairs, ok := t.Args[1].Elements()
	if !ok || len(pairs)%2 != 0 {
		pairs = []*Term{Anything, Get(t.Args[1], AnyElement, nil)}
	}
	var fills [][2]*Term
	for pair := range slices.Chunk(pairs, 2) {
		from, fromKnown := constantOf(pair[0])
		to, toKnown := constantOf(pair[1])
		if t.Op == Pattern {
			if from, fromKnown = literalPattern(from); !fromKnown || !toKnown {
				return Expand(Anything)
			}
		}
		if fromKnown && toKnown {
			step.Pairs = append(step.Pairs, from, to)
		} else {
			fills = append(fills, [2]*Term{pair[0], pair[1]})
		}
	}
	if step.Pairs != nil {
		step.replacer = strings.NewReplacer(step.Pairs...)
		runs = mapRuns(runs, func(r Run) Run { return r.replace(step) })
	}
	for _, fill := range fills {
		runs = flatMapRuns(runs, func(r Run) []Run { return r.fill(fill[0], fill[1]) })
	}
	return runs
}

// replace applies constant pairs. If they are an escaper, they escape what is
// not escaped yet, and repair what is.
func (r Run) replace(step Step) Run {
	if step.Op == Partly || !isEscaper(step.Pairs) || r.states()&escapedBit != 0 {
		return r.then(step)
	}
	step.Kind, step.Place = Escape, Segment
	if !slices.Contains(step.Pairs, "/") {
		step.Place = Path
	}
	return r.escape(step)
}

// isEscaper reports whether the pairs turn bytes into their escapes and do nothing else.
// A plus alone is protected from a decoder, which is no layer of its own.
func isEscaper(pairs []string) bool {
	for pair := range slices.Chunk(pairs, 2) {
		if plain, _ := Segment.Decode(pair[1]); !IsEscapeSequence(pair[1]) || plain != pair[0] {
			return false
		}
	}
	return len(pairs) > 2 || pairs[0] != "+"
}

// fill puts a value in place of each placeholder of a template.
func (r Run) fill(placeholder, value *Term) []Run {
	r.guards = nil
	mark, known := constantOf(placeholder)
	if !known || mark == "" {
		return append([]Run{r.then(Step{Kind: Edit, Op: Vetted})}, Expand(NewConcat(Gap, value, Gap))...)
	}
	parts := r.split(mark)
	if _, constant := r.constant(); len(parts) == 1 && !constant {
		// The placeholder may be anywhere in a hole.
		return append([]Run{r}, Expand(NewConcat(Gap, value, Gap))...)
	}
	runs := parts[:1]
	for _, part := range parts[1:] {
		runs = product(product(runs, Expand(value)), []Run{part})
	}
	return runs
}
