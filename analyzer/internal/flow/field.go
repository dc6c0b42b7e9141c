package flow

import (
	"go/token"
	"go/types"
	"strconv"

	"golang.org/x/tools/go/ssa"

	"github.com/urlencvet/urlencvet/analyzer/internal/contract"
	"github.com/urlencvet/urlencvet/analyzer/internal/text"
)

// A field is a field of a struct, where the code names it.
type field struct {
	v      *types.Var
	owner  types.Type
	tagged bool // so it may be filled in by reflection
	pos    token.Pos
}

func (f *frame) fieldAccess(owner types.Type, index int, pos token.Pos) access {
	fields, ok := owner.Underlying().(*types.Struct)
	if !ok { // a type parameter
		return access{name: strconv.Itoa(index)}
	}
	v := fields.Field(index).Origin()
	return access{name: v.Name(), field: &field{v: v, owner: owner, tagged: fields.Tag(index) != "", pos: pos}}
}

func (fld *field) site() *text.Site {
	name := fld.v.Name()
	if owner := typeName(fld.owner); owner != nil {
		name = owner.Pkg().Name() + "." + owner.Name() + "." + name
	}
	return &text.Site{Name: name, Pos: fld.pos}
}

// fallback returns what a field holds in an object of which nothing else is known, or nil.
func (p *program) fallback(fld *field) *text.Term {
	if fld == nil {
		return nil
	}
	if slot, ok := p.contractOf(fld.v).Find(contract.Field, 0); ok {
		return text.NewSource(slot.State, slot.Place, fld.site(), 0)
	}
	if fld.v.Name() == "URL" && isType(fld.owner, "net/http", "Request") {
		return text.RequestURL
	}
	if p.isShared(fld.v) && !fld.tagged {
		return text.NewShared(sharedKey(fld.v))
	}
	return nil
}

func (f *frame) store(store *ssa.Store) {
	l, t := f.locate(store.Addr), f.value(store.Val)
	if _, isLocal := l.root.(*ssa.Alloc); !isLocal && len(l.path) > 0 && !t.IsConstant() && !isTracked(store.Val.Type()) {
		return
	}
	f.loosen(store.Val)
	if len(l.path) > 0 && l.path[len(l.path)-1].field != nil {
		t = f.storeField(l, t)
	}
	f.write(l, t)
	f.share(l)
}

// storeField returns t as the field at l holds it.
func (f *frame) storeField(l location, t *text.Term) *text.Term {
	fld := l.path[len(l.path)-1].field
	slot, ok := f.contractOf(fld.v).Find(contract.Field, 0)
	if !ok || slot.State == text.Either {
		return t
	}
	held := text.NewHeld(slot.State, slot.Place, fld.site(), t)
	if isType(fld.owner, "net/url", "URL") {
		// A URL is judged when it is written out: until then, its fields are just variables.
		f.paths.note(fld, t)
	} else {
		f.use(text.Flush, held)
	}
	return held
}

// global returns what a package variable holds.
func (f *frame) global(global *ssa.Global) *text.Term {
	v, ok := global.Object().(*types.Var)
	switch {
	case !ok:
		return text.Anything
	case f.isShared(v):
		return text.NewShared(sharedKey(v))
	case f.isStandard(v):
		return standardVariable(v, f.pos)
	}
	if s := f.importSummary(v); s != nil {
		return text.Bind(s, nil, f.pos).Result(0)
	}
	return text.NewUnknown(v.Name(), uint64(v.Pos()))
}

// pathEdits are what one function does to the Path and RawPath of URLs.
type pathEdits struct {
	rebuilt     []token.Pos
	setsRawPath bool
}

func (e *pathEdits) note(fld *field, stored *text.Term) {
	switch fld.v.Name() {
	case "RawPath":
		e.setsRawPath = true
	case "Path":
		if stored.Contains(func(t *text.Term) bool { return t.Kind == text.Source && t.Str == fld.site().Name }) {
			e.rebuilt = append(e.rebuilt, fld.pos)
		}
	}
}

func (e *pathEdits) stale() []token.Pos {
	if e.setsRawPath {
		return nil
	}
	return e.rebuilt
}
