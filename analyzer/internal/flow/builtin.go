package flow

import (
	"go/types"

	"golang.org/x/tools/go/ssa"

	"github.com/urlencvet/urlencvet/analyzer/internal/text"
)

func (f *frame) builtin(result *ssa.Call, name string, args []ssa.Value) {
	switch name {
	case "append":
		f.values[result] = f.bounded(text.NewConcat(f.value(args[0]), f.appended(args[len(args)-1])))
	case "copy":
		f.writeThrough(args[0], f.value(args[1]))
	case "ssa:wrapnilchk":
		f.values[result] = f.value(args[0])
	case "len":
		if result != nil && isText(args[0].Type()) {
			f.measure(args[0], *result.Referrers())
		}
	case "delete":
		f.use(text.Identify, f.value(args[1]))
	case "min", "max":
		for _, arg := range args {
			f.use(text.Inspect, f.value(arg))
		}
	}
}

// measure records what the length of v is used for.
func (f *frame) measure(v ssa.Value, users []ssa.Instruction) {
	for _, user := range users {
		switch user := user.(type) {
		case *ssa.Slice: // other[len(v):]
			if isBasic(v.Type(), types.IsString) {
				f.use(text.Inspect, f.value(v))
			}
		case *ssa.BinOp: // len(v) > 64, but neither len(v) > 0 nor i < len(v)
			if limit, ok := user.Y.(*ssa.Const); ok && isBool(user.Type()) && !isInt(limit, 0) {
				f.use(text.Measure, f.value(v))
			}
		}
	}
}

// appended returns the list that append adds, or for single bytes their text.
func (f *frame) appended(list ssa.Value) *text.Term {
	t := f.value(list)
	elements, exact := t.Elements()
	if !exact || !isBytes(list.Type()) {
		return t
	}
	for i, element := range elements {
		elements[i] = text.NewEdit(text.Char, element, text.Zero)
	}
	return text.NewConcat(elements...)
}
