package flow

import (
	"go/constant"
	"go/token"
	"go/types"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/urlencvet/urlencvet/analyzer/internal/text"
)

// element returns an element of an array, or a byte of a string.
func (f *frame) element(v, container ssa.Value, name string) *text.Term {
	if isBasic(container.Type(), types.IsString) {
		f.use(text.Inspect, f.value(container))
		return delimiterIn(f.value(container))
	}
	if t := text.Get(f.value(container), name, nil); t.Kind != text.Never {
		return t
	}
	return f.unknown(v, "")
}

// delimiterIn returns any byte of a constant that holds only delimiters, as in "?&"[min(i, 1)], or else nil.
func delimiterIn(t *text.Term) *text.Term {
	if t.Kind != text.Const || t.IsZero() || strings.Trim(t.Str, "/?&#=;:") != "" {
		return nil
	}
	var options []*text.Term
	for _, b := range []byte(t.Str) {
		options = append(options, text.NewNumber(int64(b)))
	}
	return text.NewChoice(options...)
}

func (f *frame) lookup(v *ssa.Lookup) *text.Term {
	key := f.value(v.Index)
	t := f.element(v, v.X, text.Key(key))
	if isText(v.Index.Type()) {
		f.use(text.Identify, key)
	}
	// A key that is found is one of those that the program expects.
	found := text.NewTest(text.Vetted, key, text.Zero)
	switch {
	case v.CommaOk:
		f.tuples[v] = []*text.Term{t, found}
		return nil
	case isBasic(v.Type(), types.IsBoolean):
		return found
	}
	return t
}

func (f *frame) updateMap(update *ssa.MapUpdate) {
	l, key, element := f.locate(update.Map), f.value(update.Key), f.value(update.Value)
	if isType(update.Map.Type(), "net/url", "Values") {
		f.write(l, withQueryPair(f.read(l), key, element, &text.Site{Name: "url.Values", Pos: update.Pos()}))
	} else {
		f.use(text.Identify, key)
		f.write(l, withPair(f.read(l), key, key, element))
	}
	f.share(l)
}

// withPair returns a map with an element under key, which it holds as heldKey.
func withPair(m, key, heldKey, element *text.Term) *text.Term {
	if key.Kind != text.Const {
		m = text.With(m, text.AnyKey, heldKey)
	}
	return text.With(m, text.Key(key), element)
}

// withQueryPair returns a url.Values with a list of values under key.
func withQueryPair(values, key, list *text.Term, site *text.Site) *text.Term {
	hold := func(t *text.Term) *text.Term { return text.NewHeld(text.Raw, text.QueryValue, site, t) }
	return withPair(values, key, hold(key), hold(list))
}

func (f *frame) next(v *ssa.Next) {
	container := f.value(v.Iter.(*ssa.Range).X)
	if v.IsString {
		// What has been gone over character by character has been checked.
		f.use(text.Inspect, container)
		f.tuples[v] = []*text.Term{text.NewNot(text.NewTest(text.Vetted, container, text.Zero))}
		return
	}
	f.tuples[v] = []*text.Term{nil, text.Get(container, text.AnyKey, nil), text.Get(container, text.AnyElement, nil)}
}

func (f *frame) slice(v *ssa.Slice) *text.Term {
	t := f.value(v.X)
	if v.Low == nil && v.High == nil {
		return t
	}
	if !isBytes(v.Type()) {
		if low, ok := v.Low.(*ssa.Const); ok {
			return text.NewDrop(t, int(low.Int64()))
		}
		if isInt(v.High, 0) {
			return text.Zero
		}
		return t
	}
	if v.High != nil {
		t = f.cut(t, v.High, text.Before)
	}
	if v.Low != nil {
		t = f.cut(t, v.Low, text.After)
	}
	return t
}

// isBytes reports whether t is a string or a byte slice.
func isBytes(t types.Type) bool {
	if list, ok := t.Underlying().(*types.Slice); ok {
		return isBasic(list.Elem(), types.IsInteger)
	}
	return isBasic(t, types.IsString)
}

// cut returns the part of t on one side of a bound.
func (f *frame) cut(t *text.Term, bound ssa.Value, side text.Op) *text.Term {
	if sep := separatorAt(bound, 4); sep != "" {
		return text.NewEdit(side, t, text.NewConst(sep))
	}
	offset, isOffset := bound.(*ssa.BinOp)
	if isOffset && side == text.Before && offset.Op == token.SUB && isInt(offset.Y, 1) || side == text.After && isInt(bound, 1) {
		return text.NewEdit(text.Trim, t, text.Zero)
	}
	return text.NewEdit(text.Slice, t, text.Zero)
}

func isInt(v ssa.Value, n int64) bool {
	c, ok := v.(*ssa.Const)
	return ok && c.Int64() == n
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

func searchedFor(call ssa.CallCommon) string {
	callee := call.StaticCallee()
	if callee == nil || callee.Pkg == nil || len(call.Args) != 2 || !strings.Contains(callee.Name(), "Index") {
		return ""
	}
	sep, ok := call.Args[1].(*ssa.Const)
	if path := callee.Pkg.Pkg.Path(); !ok || sep.Value == nil || path != "strings" && path != "bytes" {
		return ""
	}
	if sep.Value.Kind() == constant.String {
		return constant.StringVal(sep.Value)
	}
	return string(rune(sep.Int64()))
}
