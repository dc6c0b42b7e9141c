package variant

import (
	"encoding/base64"
	"slices"
	"strconv"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/source/symbol"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
)

func expandEdit(t *term.Term) []Variant {
	switch t.Op {
	case term.Char:
		return Expand(t.Args[0].MapOptions(character))
	case term.Base64:
		plain, isKnown := ConstantOf(t.Args[0])
		if isKnown && plain != "" && !strings.ContainsAny(base64.StdEncoding.EncodeToString([]byte(plain)), "+/") {
			return Expand(term.Alphanumeric)
		}
		return Expand(t.Args[1])
	}
	step := stepOf(t)
	if operand, ok := ConstantOf(t.Args[1]); ok {
		step.Operand = operand
	}
	return flatMap(Expand(t.Args[0]), func(v Variant) []Variant {
		v.guards = nil
		switch {
		case step.Op == term.HasPrefix && !v.mayBeginWithAny(t.Args[1]):
			return nil
		case (step.Op == term.Checked || step.Op == term.Fits) && len(v.Pieces) > 1:
			return []Variant{v} // a check of a whole URL says little of its parts
		case len(v.Pieces) == 1 && !v.Pieces[0].IsLiteral(), !step.Op.Cuts():
			return []Variant{v.then(step)}
		case step.Op == term.Trim || step.Op == term.TrimPrefix:
			return []Variant{v.trim(step)}
		}
		return v.cut(step)
	})
}

func (v Variant) mayBeginWithAny(prefixes *term.Term) bool {
	known := place.UpTo(v.Skeleton(), place.HoleMark+place.GapMark)
	return slices.ContainsFunc(prefixes.Options(), func(option *term.Term) bool {
		prefix, _ := ConstantOf(option)
		prefix = place.UpTo(prefix, place.HoleMark+place.GapMark)
		return strings.HasPrefix(known, prefix) || strings.HasPrefix(prefix, known)
	})
}

func character(t *term.Term) *term.Term {
	if code, err := strconv.Atoi(t.Str); err == nil && t.Form == term.Number {
		return term.NewConst(string(rune(code)))
	}
	return term.NewRebuilt(term.Anything)
}

// trim keeps the structure of a variant, less a known prefix.
func (v Variant) trim(step Step) Variant {
	if len(v.Pieces) > 0 && step.Op == term.TrimPrefix {
		v.Pieces = slices.Clone(v.Pieces)
		v.Pieces[0].Literal = strings.TrimPrefix(v.Pieces[0].Literal, step.Operand)
	}
	return v
}

// cut returns the parts of a variant that a cut may keep.
func (v Variant) cut(step Step) (parts []Variant) {
	if step.Operand != "" && step.Op != term.Match && step.Op != term.Slice {
		parts = v.split(step.Operand)
	}
	switch {
	case len(parts) > 1 && step.Op == term.Between:
		return parts
	case len(parts) > 1 && step.Op == term.Before:
		return parts[:1]
	case len(parts) > 1 && step.Op == term.After:
		return parts[1:]
	case len(v.Pieces) == 0, len(parts) == 1 && step.Op != term.After:
		return []Variant{v.mapHoles(step)}
	}
	if s, ok := v.constant(); ok {
		return Expand(term.NewPartOf(s))
	}
	// What is left of the literals is not known, but each hole keeps its state.
	parts, gap := nil, Piece{Root: term.Gap}
	if !strings.ContainsAny(v.Skeleton(), "?#&=:@"+place.GapMark) { // (dir + "/" + name)[n:], which stays in the part of a URL that it is put in
		gap.Root = term.Anything
	}
	for _, p := range v.Pieces {
		if !p.IsLiteral() {
			parts = append(parts, Variant{Pieces: []Piece{gap, p.then(step), gap}})
		}
	}
	return parts
}

func (v Variant) mapHoles(step Step) Variant {
	return v.mapPieces(func(p Piece) Piece {
		if p.IsLiteral() {
			return p
		}
		return p.then(step)
	})
}

// split cuts the variant at each sep in a literal.
func (v Variant) split(sep string) []Variant {
	parts := []Variant{{}}
	add := func(p Piece) { parts[len(parts)-1].Pieces = append(parts[len(parts)-1].Pieces, p) }
	for _, p := range v.Pieces {
		if !p.IsLiteral() {
			add(p)
			continue
		}
		for at := strings.Index(p.Literal, sep); at >= 0; at = strings.Index(p.Literal, sep) {
			add(p.slice(0, at))
			parts, p = append(parts, Variant{}), p.slice(at+len(sep), len(p.Literal))
		}
		add(p)
	}
	return parts
}

func expandReplace(t *term.Term) []Variant {
	variants, step := Expand(t.Args[0]), stepOf(t)
	pairs, ok := t.Args[1].Elements()
	if !ok || len(pairs)%2 != 0 {
		pairs = []*term.Term{term.Anything, term.Get(t.Args[1], term.AnyElement, nil)}
	}
	var fills [][2]*term.Term
	for pair := range slices.Chunk(pairs, 2) {
		from, fromKnown := ConstantOf(pair[0])
		to, toKnown := ConstantOf(pair[1])
		if t.Op == term.Pattern {
			if from, fromKnown = literalPattern(from); !fromKnown || !toKnown {
				return Expand(term.Anything)
			}
		}
		// Have: strings.Replace(link, "overview", "scans?id=%s", 1), which brings a query of its own
		if _, query, _ := strings.Cut(to, "?"); fromKnown && toKnown && !place.StartsWithKey(query) {
			step.Pairs = append(step.Pairs, from, to)
		} else if isRemoval := toKnown && to == ""; !isRemoval || t.Op != term.Partly { // one removal cleans no text
			fills = append(fills, [2]*term.Term{pair[0], pair[1]})
		}
	}
	if step.Pairs != nil {
		step.replacer = strings.NewReplacer(step.Pairs...)
		variants = mapAll(variants, func(v Variant) Variant { return v.replace(step) })
	}
	for _, fill := range fills {
		variants = flatMap(variants, func(v Variant) []Variant { return v.fill(fill[0], fill[1]) })
	}
	return variants
}

// replace applies constant pairs. If they are an escaper, they escape what is
// not escaped yet, and repair what is.
func (v Variant) replace(step Step) Variant {
	if slices.Equal(step.Pairs, []string{"%25", "%"}) && step.Op != term.Partly && v.isEscapedInSight() { // it takes that layer off by hand
		step.Form = term.Unescape
		return v.then(step)
	}
	isRepair := v.states()&escapedBit != 0 && !slices.Contains(step.Pairs, "%")
	if step.Op == term.Partly || !isEscaper(step.Pairs) || isRepair {
		return v.then(step)
	}
	step.Form, step.Place = term.Escape, place.Segment
	if !slices.Contains(step.Pairs, "/") {
		step.Place = place.Path
	}
	return v.escape(step)
}

func (v Variant) isEscapedInSight() bool {
	return slices.ContainsFunc(v.Pieces, func(p Piece) bool { return slices.ContainsFunc(p.Steps, Step.IsEscaper) })
}

// isEscaper reports whether the pairs turn bytes into their escapes and do nothing else.
// A plus alone is protected from a decoder, which is no layer of its own.
func isEscaper(pairs []string) bool {
	for pair := range slices.Chunk(pairs, 2) {
		if plain, _ := place.Segment.Decode(pair[1]); !place.IsEscapeSequence(pair[1]) || plain != pair[0] {
			return false
		}
	}
	return len(pairs) > 2 || pairs[0] != "+"
}

// fill puts a value in place of each placeholder of a template.
func (v Variant) fill(placeholder, value *term.Term) []Variant {
	v.guards = nil
	mark, known := ConstantOf(placeholder)
	if !known || mark == "" {
		return append([]Variant{v.then(Step{Form: term.Edit, Op: term.Rebuilt})}, Expand(term.NewConcat(term.Gap, value, term.Gap))...)
	}
	parts := v.split(mark)
	if _, constant := v.constant(); len(parts) == 1 && !constant {
		// The placeholder may be anywhere in a hole. In URL.Path, that is in a path.
		filled := term.NewConcat(term.Gap, value, term.Gap)
		if len(v.Pieces) == 1 && v.Pieces[0].Root.IsSourceAt(symbol.URLPath) {
			filled = term.NewConcat(term.NewConst("/"), value)
		}
		return append([]Variant{v}, Expand(filled)...)
	}
	variants := parts[:1]
	for _, part := range parts[1:] {
		variants = product(product(variants, Expand(value)), []Variant{part})
	}
	return variants
}
