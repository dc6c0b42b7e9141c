package flow

import (
	"go/types"
	"slices"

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
		if result != nil && isBasic(args[0].Type(), types.IsString) && slices.ContainsFunc(*result.Referrers(), isCut) {
			f.use(text.Inspect, f.value(args[0]))
		}
	case "min", "max", "delete":
		for _, arg := range args {
			f.use(text.Inspect, f.value(arg))
		}
	}
}

// isCut reports whether an instruction that uses a length cuts other text by it.
func isCut(instr ssa.Instruction) bool {
	_, ok := instr.(*ssa.Slice)
	return ok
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
