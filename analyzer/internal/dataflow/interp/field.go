package interp

import (
	"go/token"
	"go/types"
	"reflect"
	"slices"
	"strconv"

	"golang.org/x/tools/go/ssa"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/contract"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/model"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/source/gotype"
	"github.com/urlencvet/urlencvet/analyzer/internal/source/symbol"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
)

// A field is a field of a struct, where the code names it.
type field struct {
	v     *types.Var
	owner types.Type
	tag   reflect.StructTag // with one, it may be filled in by reflection
	pos   token.Pos
}

func (f *frame) fieldAccess(owner types.Type, index int, pos token.Pos) access {
	fields, ok := owner.Underlying().(*types.Struct)
	if !ok { // a type parameter
		return access{name: strconv.Itoa(index)}
	}
	v := fields.Field(index).Origin()
	return access{name: v.Name(), field: &field{v: v, owner: owner, tag: reflect.StructTag(fields.Tag(index)), pos: pos}}
}

func (fld *field) site() *term.Site {
	name := symbol.Phrase(fld.v.Name())
	if owner := gotype.NameOf(fld.owner); owner != nil {
		name = symbol.New(owner.Pkg().Path(), owner.Pkg().Name(), owner.Name()+"."+fld.v.Name())
	}
	return &term.Site{Symbol: name, Pos: fld.pos}
}

func (fld *field) isRequestURL() bool {
	return fld != nil && fld.v.Name() == "URL" && gotype.IsRequest(fld.owner)
}

// fallback returns what a field holds in an object of which nothing else is known, or nil.
func (f *frame) fallback(fld *field) *term.Term {
	if fld == nil {
		return nil
	}
	if slot, ok := f.in.apis.Contract(fld.v).Find(contract.Read, 0); ok {
		return term.NewSource(slot.State, slot.Place, fld.site(), 0).From(slot.Origin)
	}
	if state, dest := f.in.apis.OfTag(fld.tag); state != "" && gotype.IsText(fld.v.Type()) {
		return term.NewSource(state, dest, fld.site(), 0).From(term.Tagged)
	}
	switch {
	case fld.isRequestURL():
		return term.RequestURL
	case fld.v.Name() == "Body" && gotype.IsRequest(fld.owner):
		return term.RequestBody
	case fld.v.Name() == "Body" && gotype.Is(fld.owner, "net/http", "Response"):
		return term.ResponseBody
	}
	if f.in.code.IsShared(fld.v) && fld.tag == "" {
		return term.NewShared(sharedKey(fld.v))
	}
	return nil
}

func (f *frame) store(store *ssa.Store) {
	l, t := f.locate(store.Addr), f.value(store.Val)
	_, isLocal := l.root.(*ssa.Alloc)
	// Have: c.count = n, which callers need not hear of
	if isUntracked := !t.IsConstant() && !gotype.IsTracked(store.Val.Type()); isUntracked && !isLocal && len(l.path) > 0 {
		return
	}
	if variableName(l.root) == "varargs" { // escapeAll(&owner, &path)
		f.forgetText(store.Val)
	}
	f.loosen(store.Val, 0)
	if len(l.path) > 0 && l.path[len(l.path)-1].field != nil {
		t = f.storeField(l, t)
	}
	f.write(l, t)
	f.share(l)
}

// storeField returns t as the field at l holds it.
func (f *frame) storeField(l location, t *term.Term) *term.Term {
	fld := l.path[len(l.path)-1].field
	if _, isFunc := fld.v.Type().(*types.Signature); isFunc {
		if forwarded, ok := model.ProxyHook(fld.site(), t); ok {
			f.record(forwarded)
		}
	}
	slot, ok := f.in.apis.Contract(fld.v).Find(contract.Write, 0)
	// An href of WebDAV or of a feed is judged if it is written out as XML. A type of its own may escape it then.
	if state, _ := f.in.apis.OfTag(fld.tag); !ok && state == term.Escaped && fld.v.Type() == types.Typ[types.String] {
		return term.NewHeld(state, place.URL, fld.site(), t).From(term.Tagged)
	}
	if !ok || slot.State == term.Either {
		return t
	}
	held := term.NewHeld(slot.Takes(), slot.Place, fld.site(), t)
	if gotype.IsURL(fld.owner) {
		// A URL is judged when it is written out: until then, its fields are just variables.
		f.paths.note(fld, t, f.collector.result.PathStores)
	} else {
		f.use(term.Flush, held)
	}
	return held
}

// global returns what a package variable holds.
func (f *frame) global(global *ssa.Global) *term.Term {
	v, ok := global.Object().(*types.Var)
	if !ok {
		return term.Anything
	}
	if source := f.in.apis.Embedded(v); source != nil {
		return source
	}
	if f.in.code.IsShared(v) {
		return term.NewShared(sharedKey(v))
	}
	return f.in.apis.Variable(v, f.pos)
}

// pathEdits are what one function does to the Path and RawPath of URLs.
type pathEdits struct {
	rebuilt     []token.Pos
	setsRawPath bool
}

func (e *pathEdits) note(fld *field, stored *term.Term, stores map[token.Pos]token.Pos) {
	switch fld.v.Name() {
	case "RawPath":
		e.setsRawPath = true
	case "Path":
		stored.Walk(func(t *term.Term) bool {
			if t.IsSourceAt(symbol.URLPath) {
				stores[t.Site.Pos] = fld.pos
				e.rebuilt = append(e.rebuilt, fld.pos)
			}
			return true
		})
	}
}

func (e *pathEdits) stale() []token.Pos {
	if e.setsRawPath {
		return nil
	}
	return slices.Compact(e.rebuilt)
}

// share notes a write at l as a store to the innermost field that it is part of.
func (f *frame) share(l location) {
	for i, a := range slices.Backward(l.path) {
		if a.field != nil {
			if f.in.code.IsShared(a.field.v) {
				stored := f.partOf(f.contents(l.root, f.block), l.path[:i+1])
				f.record(term.Use{Kind: term.Store, Key: sharedKey(a.field.v), Text: stored})
				if a.field.tag != "" {
					f.use(term.Stash, stored)
				}
			}
			return
		}
	}
	if load, ok := l.root.(*ssa.UnOp); ok && load.Op == token.MUL {
		f.share(f.locate(load.X))
	}
}

func (f *frame) storeGlobal(global *ssa.Global, t *term.Term) {
	if v, ok := global.Object().(*types.Var); ok && f.in.code.IsShared(v) {
		f.record(term.Use{Kind: term.Store, Key: sharedKey(v), Text: t})
	}
}
