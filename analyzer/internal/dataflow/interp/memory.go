package interp

import (
	"go/token"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/source/gotype"
)

// memory holds what each pointer, slice or map leads to. Those are its roots,
// and two roots are taken not to overlap unless one was loaded from the other.
type memory struct {
	cells   map[cell]*term.Term             // as written in a block, or as found on entry to it
	written map[ssa.Value][]*ssa.BasicBlock // by this pass or the one before
	roots   []ssa.Value                     // those, in order
	latest  map[ssa.Value]*term.Term        // what was last written to each
	swept   map[uint64]sweep                // by the ID of a root after it
}

// A sweep is a loop that rewrites every element of a list.
type sweep struct {
	loop   *ssa.BasicBlock
	before *term.Term
}

type cell struct {
	root  ssa.Value
	block *ssa.BasicBlock
}

func newMemory(prev *frame) memory {
	if prev == nil {
		return memory{
			cells:   map[cell]*term.Term{},
			written: map[ssa.Value][]*ssa.BasicBlock{},
			latest:  map[ssa.Value]*term.Term{},
			swept:   map[uint64]sweep{},
		}
	}
	m := prev.memory
	m.cells = map[cell]*term.Term{}
	return m
}

func (m *memory) isWritten(root ssa.Value) bool { return m.written[root] != nil }

// A location is a part of a root.
type location struct {
	root ssa.Value
	path []access
}

// An access is one field or element on the way to a location.
type access struct {
	name  string
	field *field
	loop  *ssa.BasicBlock // the loop whose counter is the index
}

func (l location) with(path ...access) location {
	return location{l.root, slices.Concat(l.path, path)}
}

// loop returns the loop that visits every such location once, or nil.
func (l location) loop() *ssa.BasicBlock {
	for _, a := range l.path {
		if a.loop != nil {
			return a.loop
		}
	}
	return nil
}

// locate returns what the pointer, slice or map v leads to.
func (f *frame) locate(v ssa.Value) location {
	switch v := v.(type) {
	case *ssa.FieldAddr:
		return f.locate(v.X).with(f.fieldAccess(gotype.Deref(v.X.Type()), v.Field, v.Pos()))
	case *ssa.IndexAddr:
		return f.locate(v.X).with(f.indexAccess(v.Index))
	case *ssa.ChangeType:
		if gotype.IsReference(v.Type()) {
			return f.locate(v.X)
		}
	case *ssa.Slice:
		if v.Low == nil && v.High == nil && gotype.IsReference(v.X.Type()) {
			return f.locate(v.X)
		}
	}
	return location{root: v}
}

func (f *frame) indexAccess(index ssa.Value) access {
	if n, ok := intOf(index); ok {
		return access{name: term.Index(int(n))}
	}
	if next, ok := index.(*ssa.BinOp); ok && next.Op == token.ADD {
		index = next.X
	}
	if counter, ok := index.(*ssa.Phi); ok && f.cfg.isLoopHead(counter.Block()) {
		return access{name: term.AnyElement, loop: counter.Block()}
	}
	return access{name: term.AnyElement}
}

// contents returns what root leads to, at this point of block b or at its end.
func (f *frame) contents(root ssa.Value, b *ssa.BasicBlock) *term.Term {
	writers := f.written[root]
	if writers == nil {
		return f.initial(root)
	}
	if t := f.cells[cell{root, b}]; t != nil {
		return t
	}
	var t *term.Term
	switch def, isLocal := root.(ssa.Instruction); {
	case isLocal && def.Block() == b || len(b.Preds) == 0:
		t = f.initial(root)
	case len(writers) == 1 && writers[0] != b && writers[0].Dominates(b):
		t = f.contents(root, writers[0])
	case len(b.Preds) == 1:
		t = f.contents(root, b.Preds[0])
	default:
		t = f.mergeRoots(f.join(b, func(f *frame, edge int) *term.Term { return f.contents(root, b.Preds[edge]) }))
	}
	f.cells[cell{root, b}] = t
	return t
}

// mergeRoots takes a loop that rewrites every element to have run.
func (f *frame) mergeRoots(branches []term.Branch) *term.Term {
	unswept := func(b term.Branch) bool { return f.swept[b.Value.ID()].loop == nil }
	if i := slices.IndexFunc(branches, func(b term.Branch) bool { return !unswept(b) }); i >= 0 {
		s := f.swept[branches[i].Value.ID()]
		t := f.merge(slices.DeleteFunc(branches, unswept))
		f.swept[t.ID()] = s
		return t
	}
	return f.merge(branches)
}

// beforeSweep returns a root as the sweep that is under way found it.
func (f *frame) beforeSweep(l location, t *term.Term) *term.Term {
	if loop := l.loop(); loop != nil && f.swept[t.ID()].loop == loop {
		return f.swept[t.ID()].before
	}
	return t
}

func (f *frame) read(l location) *term.Term {
	return f.partOf(f.beforeSweep(l, f.contents(l.root, f.block)), l.path)
}

func (f *frame) partOf(t *term.Term, path []access) *term.Term {
	for _, a := range path {
		t = term.Get(t, a.name, f.fallback(a.field))
	}
	return t
}

func (f *frame) write(l location, part *term.Term) {
	old := f.beforeSweep(l, f.contents(l.root, f.block))
	t := f.bounded(updated(old, l.path, part))
	if l.loop() != nil && t.ID() != old.ID() {
		f.swept[t.ID()] = sweep{l.loop(), old}
	}
	f.cells[cell{l.root, f.block}], f.latest[l.root] = t, t
	if writers := f.written[l.root]; len(writers) < 2 && !slices.Contains(writers, f.block) {
		if writers == nil {
			f.roots = append(f.roots, l.root)
		}
		f.written[l.root] = append(writers, f.block)
	}
	if load, ok := l.root.(*ssa.UnOp); ok && load.Op == token.MUL {
		f.write(f.locate(load.X).with(l.path...), part)
	}
	if global, ok := l.root.(*ssa.Global); ok {
		f.storeGlobal(global, t)
	}
}

func updated(t *term.Term, path []access, part *term.Term) *term.Term {
	if len(path) == 0 {
		return part
	}
	if len(path) > 1 {
		var fallback *term.Term
		if path[0].field.isRequestURL() { // it still is after r.URL.Host = target
			fallback = term.RequestURL
		}
		part = updated(term.Part(t, path[0].name, fallback), path[1:], part)
	}
	if path[0].loop != nil {
		return term.NewMany(part)
	}
	return term.With(t, path[0].name, part)
}

// releaseOutsideRoots notes that others can read what was written to memory
// that the function neither made nor was given.
func (f *frame) releaseOutsideRoots() {
	for _, root := range f.roots {
		if !isOutside(root) {
			continue
		}
		def, isLocal := root.(ssa.Instruction)
		for _, e := range f.exits {
			if !isLocal || def.Block().Dominates(e.block) {
				f.use(term.Return, f.contents(root, e.block))
			}
		}
		if isLocal && !slices.ContainsFunc(f.exits, func(e exit) bool { return def.Block().Dominates(e.block) }) {
			f.use(term.Return, f.latest[root])
		}
	}
}

func isOutside(root ssa.Value) bool {
	switch root := root.(type) {
	case *ssa.Alloc, *ssa.MakeMap, *ssa.MakeChan, *ssa.MakeSlice, *ssa.Parameter, *ssa.FreeVar, *ssa.Slice:
		return false
	case *ssa.UnOp: // func (c Config) Fill() { c.Database.URL = link }, where c is a copy and c.Database is not
		copied, isLocal := rootOf(root).(*ssa.Alloc)
		return isLocal && slices.ContainsFunc(root.Parent().Params, func(p *ssa.Parameter) bool { return p.Name() == copied.Comment })
	case *ssa.Extract:
		return isOutside(root.Tuple)
	case *ssa.Call:
		// What the standard library returns is new.
		callee := root.Call.StaticCallee()
		return callee == nil || callee.Object() == nil || !gotype.IsStandard(callee.Object().Pkg().Path())
	}
	return true
}
