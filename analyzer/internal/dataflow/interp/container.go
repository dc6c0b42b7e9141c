package interp

import (
	"go/constant"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/model"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/source/gotype"
	"github.com/urlencvet/urlencvet/analyzer/internal/source/symbol"
)

// element returns an element of an array, or a byte of a string.
func (f *frame) element(v, container ssa.Value, name string) *term.Term {
	if gotype.IsString(container.Type()) {
		f.use(term.Inspect, f.value(container))
		return delimiterIn(f.value(container))
	}
	if t := term.Get(f.value(container), name, f.elementFallback(container)); t.Form != term.Never {
		return t
	}
	return f.unknown(v, "")
}

// delimiterIn returns any byte of a constant that holds only delimiters, as in "?&"[min(i, 1)], or else nil.
func delimiterIn(t *term.Term) *term.Term {
	if t.Form != term.Const || t.IsZero() || strings.Trim(t.Str, "/?&#=;:") != "" {
		return nil
	}
	var options []*term.Term
	for _, b := range []byte(t.Str) {
		options = append(options, term.NewNumber(int64(b)))
	}
	return term.NewChoice(options...)
}

func (f *frame) lookup(v *ssa.Lookup) *term.Term {
	key := f.value(v.Index)
	t := f.element(v, v.X, term.Key(key))
	if gotype.IsText(v.Index.Type()) {
		f.use(keyUse(v.X), key)
	}
	// A key that is found is one of those that the program expects.
	found := term.NewTest(term.Checked, key, term.Zero)
	switch {
	case v.CommaOk:
		f.tuples[v] = []*term.Term{t, found}
		return nil
	case gotype.IsBasic(v.Type(), types.IsBoolean):
		return found
	}
	return t
}

// keyUse returns what a map makes of its keys. One that counts them, as in hits[route]++, only keeps a log.
func keyUse(m ssa.Value) term.UseKind {
	if t, ok := m.Type().Underlying().(*types.Map); ok && gotype.IsBasic(t.Elem(), types.IsNumeric) {
		return term.Inspect
	}
	return term.Identify
}

func (f *frame) updateMap(update *ssa.MapUpdate) {
	l, key, element := f.locate(update.Map), f.value(update.Key), f.value(update.Value)
	if gotype.Is(update.Map.Type(), "net/url", "Values") {
		f.write(l, term.WithQueryPair(f.read(l), key, element, &term.Site{Symbol: symbol.Values, Pos: update.Pos()}))
	} else {
		f.use(keyUse(update.Map), key)
		f.write(l, term.WithPair(f.read(l), key, key, element))
	}
	f.share(l)
}

func (f *frame) next(v *ssa.Next) {
	container := f.value(v.Iter.(*ssa.Range).X)
	if v.IsString {
		// What has been gone over character by character has been checked.
		f.use(term.Inspect, container)
		f.tuples[v] = []*term.Term{term.NewNot(term.NewTest(term.Checked, container, term.Zero))}
		return
	}
	f.tuples[v] = []*term.Term{nil, term.Get(container, term.AnyKey, nil), term.Get(container, term.AnyElement, f.elementFallback(v.Iter.(*ssa.Range).X))}
}

// elementFallback returns what the type of a map shows of its elements, or nil.
func (f *frame) elementFallback(container ssa.Value) *term.Term {
	if gotype.Is(container.Type(), "net/url", "Values") {
		return model.InValues(f.pos)
	}
	return nil
}

func (f *frame) slice(v *ssa.Slice) *term.Term {
	t := f.value(v.X)
	if v.Low == nil && v.High == nil {
		return t
	}
	if !isBytes(v.Type()) {
		if low, ok := intOf(v.Low); ok {
			return term.NewDrop(t, int(low))
		}
		if isInt(v.High, 0) {
			return term.Zero
		}
		return t
	}
	if v.High != nil {
		t = f.cut(t, v.High, term.Before)
	}
	if v.Low != nil {
		t = f.cut(t, v.Low, term.After)
	}
	return t
}

// isBytes reports whether t is a string or a byte slice.
func isBytes(t types.Type) bool {
	if list, ok := t.Underlying().(*types.Slice); ok {
		return gotype.IsBasic(list.Elem(), types.IsInteger)
	}
	return gotype.IsString(t)
}

// cut returns the part of t on one side of a bound.
func (f *frame) cut(t *term.Term, bound ssa.Value, side term.Op) *term.Term {
	if sep := separatorAt(bound, 4); sep != "" {
		part := term.NewEdit(side, t, term.NewConst(sep))
		// Have: uri[:strings.Index(uri, "://")+3] + login + uri[strings.Index(uri, "@"):]
		_, isAtSeparator := bound.(*ssa.Call)
		sum, isSum := bound.(*ssa.BinOp)
		switch {
		case side == term.Before && sep == "://" && isSum && sum.Op == token.ADD && isInt(sum.Y, int64(len(sep))):
			return term.NewConcat(part, term.NewConst(sep))
		case side == term.After && sep == "@" && isAtSeparator:
			return term.NewConcat(term.NewConst(sep), part)
		}
		return part
	}
	if side == term.Before && isConst(bound) { // date[:10]
		return term.NewEdit(term.Slice, t, f.value(bound))
	}
	if dropsOneByte(bound, side) {
		return term.NewEdit(term.Trim, t, term.Zero)
	}
	return term.NewEdit(term.Slice, t, term.Zero)
}

// dropsOneByte reports whether a bound is that of s[1:] or of s[:len(s)-1].
func dropsOneByte(bound ssa.Value, side term.Op) bool {
	if side == term.After {
		return isInt(bound, 1)
	}
	offset, ok := bound.(*ssa.BinOp)
	return ok && offset.Op == token.SUB && isInt(offset.Y, 1)
}

// intOf returns the value of a constant integer. That of one from C is not known.
func intOf(v ssa.Value) (n int64, ok bool) {
	c, isConst := v.(*ssa.Const)
	if !isConst || c.Value == nil || !gotype.IsBasic(c.Type(), types.IsInteger) {
		return 0, false
	}
	return constant.Int64Val(constant.ToInt(c.Value))
}

func isInt(v ssa.Value, want int64) bool {
	n, ok := intOf(v)
	return ok && n == want
}

// separatorAt returns the constant that was searched for to find an index, if any.
func separatorAt(index ssa.Value, depth int) string {
	if depth == 0 {
		return ""
	}
	switch index := index.(type) {
	case *ssa.BinOp:
		return separatorAt(index.X, depth-1)
	case *ssa.Phi:
		for _, edge := range index.Edges {
			if sep := separatorAt(edge, depth-1); sep != "" {
				return sep
			}
		}
	case *ssa.Call:
		return searchedFor(index.Call)
	}
	return ""
}

// searchedFor returns the constant of a call such as strings.IndexByte(s, '?'), or nothing.
func searchedFor(call ssa.CallCommon) string {
	callee := call.StaticCallee()
	if callee == nil || callee.Pkg == nil || len(call.Args) != 2 {
		return ""
	}
	isSearch := slices.Contains([]string{"strings", "bytes"}, callee.Pkg.Pkg.Path()) && strings.Contains(callee.Name(), "Index")
	sep, isConst := call.Args[1].(*ssa.Const)
	if !isSearch || !isConst || sep.Value == nil {
		return ""
	}
	if character, ok := intOf(sep); ok {
		return string(rune(character))
	}
	return constant.StringVal(sep.Value)
}
