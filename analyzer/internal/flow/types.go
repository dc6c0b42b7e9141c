package flow

import (
	"go/types"
	"slices"
	"strings"
)

// standardRoots are the top folders of the standard library, in order.
var standardRoots = []string{
	"archive", "bufio", "bytes", "cmp", "compress", "container", "context", "crypto", "database", "debug",
	"embed", "encoding", "errors", "expvar", "flag", "fmt", "go", "hash", "html", "image", "index", "internal",
	"io", "iter", "log", "maps", "math", "mime", "net", "os", "path", "plugin", "reflect", "regexp", "runtime",
	"slices", "sort", "strconv", "strings", "structs", "sync", "syscall", "testing", "text", "time", "unicode",
	"unique", "unsafe", "vendor", "weak",
}

// IsStandard reports whether an import path is one of the standard library's.
func IsStandard(path string) bool {
	root, _, _ := strings.Cut(path, "/")
	_, found := slices.BinarySearch(standardRoots, root)
	return found
}

// isStandard reports whether obj is predeclared or in the standard library.
func (p *program) isStandard(obj types.Object) bool {
	return obj.Pkg() == nil || obj.Pkg() != p.pass.Pkg && IsStandard(obj.Pkg().Path())
}

func deref(t types.Type) types.Type {
	if pointer, ok := t.Underlying().(*types.Pointer); ok {
		return pointer.Elem()
	}
	return t
}

// typeName returns the declaration of t or of what it points to, or nil.
func typeName(t types.Type) *types.TypeName {
	if named, ok := types.Unalias(deref(t)).(*types.Named); ok {
		return named.Obj()
	}
	return nil
}

// isType reports whether t is, or points to, the named type.
func isType(t types.Type, path, name string) bool {
	obj := typeName(t)
	return obj != nil && obj.Name() == name && obj.Pkg() != nil && obj.Pkg().Path() == path
}

func isBuffer(t types.Type) bool {
	return isType(t, "strings", "Builder") || isType(t, "bytes", "Buffer")
}

func isBasic(t types.Type, kinds types.BasicInfo) bool {
	basic, ok := t.Underlying().(*types.Basic)
	return ok && basic.Info()&kinds != 0
}

func isBool(t types.Type) bool { return isBasic(t, types.IsBoolean) }

func isList(t types.Type) bool {
	_, ok := t.Underlying().(*types.Slice)
	return ok
}

func isError(t types.Type) bool { return t == types.Universe.Lookup("error").Type() }

// isReference reports whether a write through a value of type t shows in its copies.
func isReference(t types.Type) bool {
	switch t.Underlying().(type) {
	case *types.Pointer, *types.Map, *types.Slice:
		return true
	}
	return false
}

// isText reports whether t is a string or a plain container of strings, or may be one.
func isText(t types.Type) bool {
	for range 4 {
		if _, generic := types.Unalias(t).(*types.TypeParam); generic || isBuffer(t) || isType(t, "net/url", "URL") || isType(t, "net/url", "Userinfo") {
			return true
		}
		switch u := t.Underlying().(type) {
		case *types.Basic:
			return u.Info()&types.IsString != 0
		case *types.Interface:
			return u.Empty()
		case interface{ Elem() types.Type }:
			t = u.Elem()
		default:
			return false
		}
	}
	return false
}

// mayHoldText reports whether a value of type t is likely to lead to text.
func mayHoldText(t types.Type) bool {
	if _, basic := t.Underlying().(*types.Basic); basic {
		return isText(t)
	}
	name := typeName(t)
	if name == nil || name.Pkg() == nil {
		return !isError(t)
	}
	switch path := name.Pkg().Path(); path {
	case "net/url", "strings", "bytes", "io", "fmt", "regexp", "iter", "encoding/base64":
		return true
	default:
		return !IsStandard(path) || isType(t, "net/http", "Request") || isText(t)
	}
}

func anyVar(vars *types.Tuple, match func(types.Type) bool) bool {
	for v := range vars.Variables() {
		if match(v.Type()) {
			return true
		}
	}
	return false
}

// memberName returns "Name" or "Type.Name".
func memberName(fn *types.Func) string {
	if recv := fn.Signature().Recv(); recv != nil && typeName(recv.Type()) != nil {
		return typeName(recv.Type()).Name() + "." + fn.Name()
	}
	return fn.Name()
}

// displayName returns a function's name as a message shows it.
func displayName(fn *types.Func) string {
	if fn.Pkg() == nil {
		return fn.Name()
	}
	return fn.Pkg().Name() + "." + memberName(fn)
}

// isAbstract reports whether fn is a method of an interface.
func isAbstract(fn *types.Func) bool {
	recv := fn.Signature().Recv()
	return recv != nil && types.IsInterface(recv.Type())
}

// origin returns the declared object of which obj may be an instance.
func origin(obj types.Object) types.Object {
	switch obj := obj.(type) {
	case *types.Func:
		return obj.Origin()
	case *types.Var:
		return obj.Origin()
	}
	return obj
}

func isPackageLevel(obj types.Object) bool {
	return obj.Pkg() != nil && obj.Parent() == obj.Pkg().Scope()
}

// isTracked reports whether a value of type t is worth following: not a number, unless it may be a character, and not an error.
func isTracked(t types.Type) bool {
	basic, ok := t.Underlying().(*types.Basic)
	return !isError(t) && (!ok || basic.Info()&types.IsNumeric == 0 || basic.Kind() == types.Byte || basic.Kind() == types.Rune)
}

func takesText(fn *types.Func) bool {
	sig := fn.Signature()
	return anyVar(sig.Params(), isText) || anyVar(sig.Params(), isTextRecord) || sig.Recv() != nil && isText(sig.Recv().Type())
}

// givesText reports whether fn returns text, or can write it to an argument.
func givesText(fn *types.Func) bool {
	return anyVar(fn.Signature().Results(), isText) || anyVar(fn.Signature().Params(), func(t types.Type) bool {
		return isReference(t) && !isList(t) && isText(t)
	})
}

// isTextRecord reports whether t is a function, or a struct with text in it, or a list of those.
func isTextRecord(t types.Type) bool {
	if list, ok := t.Underlying().(*types.Slice); ok {
		t = list.Elem()
	}
	if !mayHoldText(t) || isType(t, "net/http", "Request") {
		return false
	}
	if fields, ok := deref(t).Underlying().(*types.Struct); ok {
		for field := range fields.Fields() {
			if isText(field.Type()) {
				return true
			}
		}
	}
	return isTextFunc(t)
}

// isTextFunc reports whether t is a function that takes or returns text.
func isTextFunc(t types.Type) bool {
	sig, ok := t.Underlying().(*types.Signature)
	return ok && (anyVar(sig.Params(), isText) || anyVar(sig.Results(), isText))
}

// isShareable reports whether the stores to a field or variable of type t are worth keeping.
func isShareable(t types.Type) bool {
	switch u := t.Underlying().(type) {
	case *types.Signature:
		return isTextFunc(t)
	case *types.Interface:
		for method := range u.Methods() {
			if anyVar(method.Signature().Params(), isText) && !isType(t, "context", "Context") {
				return true
			}
		}
	}
	return isText(t) || isType(t, "strings", "Replacer") || isType(t, "regexp", "Regexp") || isType(t, "encoding/base64", "Encoding")
}

func isTime(t types.Type) bool { return isType(t, "time", "Time") }

// holdsTime reports whether obj is or returns a time, which may be known to be in UTC.
func holdsTime(obj types.Object) bool {
	if fn, ok := obj.(*types.Func); ok {
		return anyVar(fn.Signature().Results(), isTime)
	}
	return isTime(obj.Type())
}
