package interp

import (
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/decls"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/variant"
	"github.com/urlencvet/urlencvet/analyzer/internal/source/gotype"
)

// fields holds what the package stores in its fields and variables, each under a key.
type fields struct {
	pkg     *types.Package
	unseen  map[string]bool // code that is left out stores there too
	stores  map[string][]*term.Term
	sampled map[string]bool       // that is only some of them
	values  map[string]*term.Term // what the stores come to
}

func newFields(pkg *types.Package, code *decls.Selection) *fields {
	f := &fields{pkg: pkg, unseen: map[string]bool{}, stores: map[string][]*term.Term{}, sampled: map[string]bool{}, values: map[string]*term.Term{}}
	for v := range code.StoredUnseen() {
		f.unseen[sharedKey(v)] = true
	}
	return f
}

// value returns what a field or variable holds, if all its stores are in sight and agree.
func (f *fields) value(key string) *term.Term {
	if f.values[key] == nil {
		f.values[key] = term.NewUnknown(nameIn(key), term.Hash(key)) // also for a store that reads the field
		if t := f.agreed(key); t != nil {
			f.values[key] = t
		}
	}
	return f.values[key]
}

// agreed returns the choice of all that is stored under a key, or nil if that tells nothing.
func (f *fields) agreed(key string) *term.Term {
	stores := f.stores[key]
	if term.NewList(stores...).IsOversized() { // one writer stands for all that store the like
		stores, f.sampled[key] = term.OnePerSort(stores), true
	}
	if f.unseen[key] || slices.ContainsFunc(stores, func(t *term.Term) bool { return recodes(t, key) }) {
		return nil
	}
	options := make([]*term.Term, len(stores))
	for i, stored := range stores {
		options[i] = term.Resolve(stored, func(read string) *term.Term {
			if read == key { // c.path += "/a"
				return term.Zero
			}
			return f.value(read)
		})
	}
	t := term.NewChoice(options...)
	if t.IsOversized() || t.Form == term.Never || t.IsZero() {
		return nil
	}
	if !strings.HasPrefix(key, typeMark) && !variant.Agree(options) {
		return nil
	}
	return t
}

func nameIn(key string) string {
	_, name, _ := strings.Cut(key, " ")
	return name
}

// recodes reports whether a store escapes or decodes what the field held, which then has two states.
func recodes(stored *term.Term, key string) bool {
	return stored.Contains(func(t *term.Term) bool {
		return (t.Form == term.Escape || t.Form == term.Unescape) &&
			t.Contains(func(t *term.Term) bool { return t.Form == term.Shared && t.Str == key })
	})
}

// sharedKey names a field or variable within its package.
func sharedKey(obj types.Object) string { return strconv.Itoa(int(obj.Pos())) + " " + obj.Name() }

// declaredAt returns the position in such a key.
func declaredAt(key string) token.Pos {
	number, _, _ := strings.Cut(strings.TrimPrefix(key, typeMark), " ")
	pos, _ := strconv.Atoi(number) // that of a context's key has none
	return token.Pos(pos)
}

// typeMark begins the key of a string type, whose values are whatever is converted to it.
const typeMark = "type:"

// typeKey returns the key of t if it is a string type of this package.
func (f *fields) typeKey(t types.Type) string {
	if name := gotype.NameOf(t); name != nil && name.Pkg() == f.pkg && gotype.IsString(t) {
		return typeMark + sharedKey(name)
	}
	return ""
}
