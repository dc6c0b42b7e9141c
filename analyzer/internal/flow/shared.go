package flow

import (
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/urlencvet/urlencvet/analyzer/internal/text"
)

// sharedValue returns what a field or variable holds, if all its stores agree.
func (p *program) sharedValue(key string) *text.Term {
	if t, known := p.shared[key]; known {
		return t
	}
	_, name, _ := strings.Cut(key, " ")
	unknown := text.NewUnknown(name, text.Hash(key))
	p.shared[key] = unknown // for a store that reads the field
	stores := p.stores[key]
	if len(stores) == 0 || p.unseen[key] || len(stores) > maxJoined {
		return unknown
	}
	options := make([]*text.Term, len(stores))
	for i, stored := range stores {
		options[i] = text.Resolve(stored, func(read string) *text.Term {
			if read == key {
				return text.Zero
			}
			return p.sharedValue(read)
		})
		if recodes(stored, key) {
			return unknown
		}
	}
	t := text.NewChoice(options...)
	if !t.IsOversized() && t.Kind != text.Never && !t.IsZero() && (strings.HasPrefix(key, typeMark) || text.Agree(options)) {
		p.shared[key] = t
	}
	return p.shared[key]
}

// recodes reports whether a store escapes or decodes what the field held, which then has two states.
func recodes(stored *text.Term, key string) bool {
	return stored.Contains(func(t *text.Term) bool {
		return (t.Kind == text.Escape || t.Kind == text.Unescape) &&
			t.Contains(func(t *text.Term) bool { return t.Kind == text.Shared && t.Str == key })
	})
}

// isShared reports whether all the stores to a field or variable are in sight.
func (p *program) isShared(v *types.Var) bool { return p.shareable[v] }

// sharedKey names a field or variable within its package.
func sharedKey(obj types.Object) string { return strconv.Itoa(int(obj.Pos())) + " " + obj.Name() }

// typeMark begins the key of a string type, whose values are whatever is converted to it.
const typeMark = "type:"

// typeKey returns the key of t if it is a string type of this package.
func (p *program) typeKey(t types.Type) string {
	if name := typeName(t); name != nil && name.Pkg() == p.pass.Pkg && isBasic(t, types.IsString) {
		return typeMark + sharedKey(name)
	}
	return ""
}

// share notes a write at l as a store to the innermost field that it is part of.
func (f *frame) share(l location) {
	for i, a := range slices.Backward(l.path) {
		if a.field != nil {
			if f.isShared(a.field.v) {
				stored := f.partOf(f.contents(l.root, f.block), l.path[:i+1])
				f.record(text.Use{Kind: text.Store, Key: sharedKey(a.field.v), Text: stored})
				if a.field.tagged {
					f.use(text.Stash, stored)
				}
			}
			return
		}
	}
	if load, ok := l.root.(*ssa.UnOp); ok && load.Op == token.MUL {
		f.share(f.locate(load.X))
	}
}

func (f *frame) storeGlobal(global *ssa.Global, t *text.Term) {
	if v, ok := global.Object().(*types.Var); ok && f.isShared(v) {
		f.record(text.Use{Kind: text.Store, Key: sharedKey(v), Text: t})
	}
}
