// Package gotype answers the questions about Go's types that following text raises.
package gotype

import (
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/urlencvet/urlencvet/analyzer/internal/source/symbol"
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

// Deref returns what t points to, or else t.
func Deref(t types.Type) types.Type {
	if pointer, ok := t.Underlying().(*types.Pointer); ok {
		return pointer.Elem()
	}
	return t
}

// NameOf returns the declaration of t or of what it points to, or nil.
func NameOf(t types.Type) *types.TypeName {
	if named, ok := types.Unalias(Deref(t)).(*types.Named); ok {
		return named.Obj()
	}
	return nil
}

// Is reports whether t is, or points to, the named type.
func Is(t types.Type, path, name string) bool {
	obj := NameOf(t)
	return obj != nil && obj.Name() == name && obj.Pkg() != nil && obj.Pkg().Path() == path
}

// IsBuffer reports whether t is, or points to, a strings.Builder or bytes.Buffer.
func IsBuffer(t types.Type) bool {
	return Is(t, "strings", "Builder") || Is(t, "bytes", "Buffer")
}

// IsBasic reports whether t is a basic type of one of the kinds.
func IsBasic(t types.Type, kinds types.BasicInfo) bool {
	basic, ok := t.Underlying().(*types.Basic)
	return ok && basic.Info()&kinds != 0
}

// IsBool reports whether t is a boolean type.
func IsBool(t types.Type) bool { return IsBasic(t, types.IsBoolean) }

// IsList reports whether t is a slice type.
func IsList(t types.Type) bool {
	_, ok := t.Underlying().(*types.Slice)
	return ok
}

// IsError reports whether t is the type error.
func IsError(t types.Type) bool { return t == types.Universe.Lookup("error").Type() }

// IsReference reports whether a write through a value of type t shows in its copies.
func IsReference(t types.Type) bool {
	switch t.Underlying().(type) {
	case *types.Pointer, *types.Map, *types.Slice, *types.Chan:
		return true
	}
	return false
}

// Any reports whether the type of any of the variables matches.
func Any(vars *types.Tuple, match func(types.Type) bool) bool {
	for v := range vars.Variables() {
		if match(v.Type()) {
			return true
		}
	}
	return false
}

// MemberName returns "Name" or "Type.Name".
func MemberName(fn *types.Func) string {
	if recv := fn.Signature().Recv(); recv != nil && NameOf(recv.Type()) != nil {
		return NameOf(recv.Type()).Name() + "." + fn.Name()
	}
	return fn.Name()
}

// IsAbstract reports whether fn is a method of an interface.
func IsAbstract(fn *types.Func) bool {
	recv := fn.Signature().Recv()
	return recv != nil && types.IsInterface(recv.Type())
}

// Declared returns the declared object of which obj may be an instance.
func Declared(obj types.Object) types.Object {
	switch obj := obj.(type) {
	case *types.Func:
		return obj.Origin()
	case *types.Var:
		return obj.Origin()
	}
	return obj
}

// IsPackageLevel reports whether obj is declared in its package's scope.
func IsPackageLevel(obj types.Object) bool {
	return obj.Pkg() != nil && obj.Parent() == obj.Pkg().Scope()
}

// IsTime reports whether t is, or points to, time.Time.
func IsTime(t types.Type) bool { return Is(t, "time", "Time") }

// HoldsTime reports whether obj is or returns a time, which may be known to be in UTC.
func HoldsTime(obj types.Object) bool {
	if fn, ok := obj.(*types.Func); ok {
		return Any(fn.Signature().Results(), IsTime)
	}
	return IsTime(obj.Type())
}

// IsString reports whether t is a string type.
func IsString(t types.Type) bool { return IsBasic(t, types.IsString) }

// IsURL reports whether t is, or points to, url.URL.
func IsURL(t types.Type) bool { return Is(t, "net/url", "URL") }

// IsRequest reports whether t is, or points to, http.Request.
func IsRequest(t types.Type) bool { return Is(t, "net/http", "Request") }

// IsForeignStandard reports whether obj is predeclared or in the standard library, as seen from a package that may have such a path itself.
func IsForeignStandard(obj types.Object, from *types.Package) bool {
	return obj.Pkg() == nil || obj.Pkg() != from && IsStandard(obj.Pkg().Path())
}

// SymbolOf returns the symbol of a function or method.
func SymbolOf(fn *types.Func) symbol.Symbol {
	if fn.Pkg() == nil {
		return symbol.Phrase(fn.Name())
	}
	return symbol.New(fn.Pkg().Path(), fn.Pkg().Name(), MemberName(fn))
}

// IsInModule reports whether a package is part of a module, if there is one.
func IsInModule(pkg *types.Package, module *analysis.Module) bool {
	return module != nil && strings.HasPrefix(pkg.Path()+"/", module.Path+"/")
}
