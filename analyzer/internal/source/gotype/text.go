package gotype

import (
	"go/types"
	"slices"
	"strings"
)

// IsText reports whether t is a string or a plain container of strings, or may be one.
func IsText(t types.Type) bool {
	const maxNesting = 4
	for range maxNesting {
		if standsForText(t) {
			return true
		}
		container, ok := t.Underlying().(interface{ Elem() types.Type })
		if !ok {
			iface, isInterface := t.Underlying().(*types.Interface)
			return IsString(t) || isInterface && iface.Empty()
		}
		t = container.Elem()
	}
	return false
}

// standsForText reports whether t is followed as the text that it prints, or may be any type.
func standsForText(t types.Type) bool {
	_, isGeneric := types.Unalias(t).(*types.TypeParam)
	return isGeneric || IsBuffer(t) || IsURL(t) || Is(t, "net/url", "Userinfo")
}

// MayHoldText reports whether a value of type t is likely to lead to text.
func MayHoldText(t types.Type) bool {
	if _, basic := t.Underlying().(*types.Basic); basic {
		return IsText(t)
	}
	name := NameOf(t)
	if name == nil || name.Pkg() == nil {
		return !IsError(t)
	}
	switch path := name.Pkg().Path(); path {
	case "net/url", "strings", "bytes", "io", "fmt", "regexp", "iter", "encoding/base64":
		return true
	default:
		return !IsStandard(path) || IsRequest(t) || IsText(t)
	}
}

// IsTracked reports whether a value of type t is worth following: not a number, unless it may be a character, and not an error.
func IsTracked(t types.Type) bool {
	if basic, ok := t.Underlying().(*types.Basic); ok && basic.Info()&types.IsNumeric != 0 {
		return basic.Kind() == types.Byte || basic.Kind() == types.Rune
	}
	return !IsError(t)
}

// TakesText reports whether a caller can give fn text.
func TakesText(fn *types.Func) bool {
	sig := fn.Signature()
	return Any(sig.Params(), IsText) || Any(sig.Params(), IsTextRecord) || sig.Recv() != nil && IsText(sig.Recv().Type())
}

// GivesText reports whether fn returns text, or can write it to an argument.
func GivesText(fn *types.Func) bool {
	return Any(fn.Signature().Results(), IsText) || Any(fn.Signature().Params(), func(t types.Type) bool {
		return IsReference(t) && !IsList(t) && IsText(t)
	})
}

// IsTextRecord reports whether t is a function, or a struct with text in it, or a list of those.
func IsTextRecord(t types.Type) bool {
	if list, ok := t.Underlying().(*types.Slice); ok {
		t = list.Elem()
	}
	if !MayHoldText(t) || IsRequest(t) {
		return false
	}
	if fields, ok := Deref(t).Underlying().(*types.Struct); ok {
		for field := range fields.Fields() {
			if IsText(field.Type()) {
				return true
			}
		}
	}
	return IsTextFunc(t) || IsOption(t)
}

// IsOption reports whether t is like func(*Config), for a struct with text in it.
func IsOption(t types.Type) bool {
	sig, ok := t.Underlying().(*types.Signature)
	if !ok || sig.Params().Len() != 1 || sig.Results().Len() > 1 || Any(sig.Results(), MayHoldText) {
		return false
	}
	pointer, ok := sig.Params().At(0).Type().(*types.Pointer)
	if !ok {
		return false
	}
	_, isStruct := pointer.Elem().Underlying().(*types.Struct)
	return isStruct && IsTextRecord(pointer)
}

// TakesOptions reports whether the last parameter of a function is a list of those.
func TakesOptions(sig *types.Signature) bool {
	return sig.Variadic() && IsOption(sig.Params().At(sig.Params().Len()-1).Type().(*types.Slice).Elem())
}

// IsTextFunc reports whether t is a function that takes or returns text.
func IsTextFunc(t types.Type) bool {
	sig, ok := t.Underlying().(*types.Signature)
	if ok && (Is(t, "iter", "Seq") || Is(t, "iter", "Seq2")) {
		return IsTextFunc(sig.Params().At(0).Type())
	}
	return ok && (Any(sig.Params(), IsText) || Any(sig.Results(), IsText))
}

// IsTemplate reports whether t is, or points to, a template.
func IsTemplate(t types.Type) bool {
	return Is(t, "html/template", "Template") || Is(t, "text/template", "Template")
}

// IsShareable reports whether the stores to a field or variable of type t are worth keeping.
func IsShareable(t types.Type) bool {
	switch u := t.Underlying().(type) {
	case *types.Signature:
		return IsTextFunc(t)
	case *types.Interface:
		for method := range u.Methods() {
			if Any(method.Signature().Params(), IsText) && !Is(t, "context", "Context") {
				return true
			}
		}
	}
	return IsText(t) || IsTemplate(t) || Is(t, "strings", "Replacer") || Is(t, "regexp", "Regexp") || Is(t, "encoding/base64", "Encoding")
}

// CanReachText reports whether any text or time can be got at through a value of type t, or passed to or from it.
func CanReachText(t types.Type) bool { return canReachText(t, map[types.Type]bool{}) }

func canReachText(t types.Type, seen map[types.Type]bool) bool {
	if IsText(t) || IsTime(t) || Is(t, "embed", "FS") {
		return true
	}
	if seen[t] || !MayHoldText(t) {
		return false
	}
	seen[t] = true
	reaches := func(t types.Type) bool { return canReachText(t, seen) }
	switch u := t.Underlying().(type) {
	case *types.Signature:
		return u.Recv() != nil && reaches(u.Recv().Type()) || Any(u.Params(), reaches) || Any(u.Results(), reaches)
	case *types.Struct:
		return slices.ContainsFunc(slices.Collect(u.Fields()), func(field *types.Var) bool { return reaches(field.Type()) })
	case *types.Map:
		return reaches(u.Key()) || reaches(u.Elem())
	case interface{ Elem() types.Type }: // array, channel, pointer or slice
		return reaches(u.Elem())
	}
	return true
}

// IsCharacters reports whether t is a string, or a list of bytes or runes.
func IsCharacters(t types.Type) bool {
	if list, ok := t.Underlying().(*types.Slice); ok {
		return IsBasic(list.Elem(), types.IsInteger) && IsTracked(list.Elem())
	}
	return IsString(t)
}

// IsHandler reports whether t is like http.Handler or gin.HandlerFunc, or a list of such.
func IsHandler(t types.Type) bool {
	if list, ok := t.(*types.Slice); ok {
		t = list.Elem()
	}
	if name := NameOf(t); name != nil {
		return strings.Contains(name.Name(), "Handle")
	}
	sig, ok := t.(*types.Signature)
	return ok && sig.Params().Len() == 2 && IsRequest(sig.Params().At(1).Type())
}
