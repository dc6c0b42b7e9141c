package interp

import (
	"golang.org/x/tools/go/ssa"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/source/gotype"
)

func (f *frame) builtin(result *ssa.Call, name string, args []ssa.Value) {
	switch name {
	case "append":
		f.values[result] = f.bounded(term.NewConcat(f.value(args[0]), f.appended(args[len(args)-1])))
	case "copy":
		f.writeThrough(args[0], f.value(args[1]))
	case "ssa:wrapnilchk":
		f.values[result] = f.value(args[0])
	case "len":
		if result != nil && gotype.IsText(args[0].Type()) {
			f.measure(args[0], *result.Referrers())
		}
	case "delete":
		f.use(term.Identify, f.value(args[1]))
	case "min", "max":
		for _, arg := range args {
			f.use(term.Inspect, f.value(arg))
		}
	}
}

// measure records what the length of v is used for.
func (f *frame) measure(v ssa.Value, users []ssa.Instruction) {
	for _, user := range users {
		switch user := user.(type) {
		case *ssa.Slice: // other[len(v):]
			if gotype.IsString(v.Type()) {
				f.use(term.Inspect, f.value(v))
			}
		case *ssa.BinOp: // len(v) > 64, but neither len(v) > 0 nor i < len(v)
			if limit, ok := user.Y.(*ssa.Const); ok && gotype.IsBool(user.Type()) && !isInt(limit, 0) {
				f.use(term.Measure, f.value(v))
			}
		}
	}
}

// appended returns the list that append adds, or for single bytes their text.
func (f *frame) appended(list ssa.Value) *term.Term {
	t := f.value(list)
	elements, exact := t.Elements()
	if !exact || !isBytes(list.Type()) {
		return t
	}
	for i, element := range elements {
		elements[i] = term.NewEdit(term.Char, element, term.Zero)
	}
	return term.NewConcat(elements...)
}
