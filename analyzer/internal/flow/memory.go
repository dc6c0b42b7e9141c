package flow

import (
	"go/token"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/urlencvet/urlencvet/analyzer/internal/text"
)

// memory holds what each pointer, slice or map leads to. Those are its roots,
// and two roots are taken not to overlap unless one was loaded from the other.
type memory struct {
	cells   map[cell]*text.Term             // as written in a block, or as found on entry to it
	written map[ssa.Value][]*ssa.BasicBlock // by this pass or the one before
	roots   []ssa.Value                     // those, in order
	latest  map[ssa.Value]*text.Term        // what was last written to each
	swept   map[uint64]sweep                // by the ID of a root after it
}

// A sweep is a loop that rewrites every element of a list.
type sweep struct {
	loop   *ssa.BasicBlock
	before *text.Term
}

type cell struct {
	root  ssa.Value
	block *ssa.BasicBlock
}

func newMemory(prev *frame) memory {
	if prev == nil {
		return memory{
			cells:   map[cell]*text.Term{},
			written: map[ssa.Value][]*ssa.BasicBlock{},
			latest:  map[ssa.Value]*text.Term{},
			swept:   map[uint64]sweep{},
		}
	}
	m := prev.memory
	m.cells = map[cell]*text.Term{}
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
		return f.locate(v.X).with(f.fieldAccess(deref(v.X.Type()), v.Field, v.Pos()))
	case *ssa.IndexAddr:
		return f.locate(v.X).with(f.indexAccess(v.Index))
	case *ssa.ChangeType:
		if isReference(v.Type()) {
			return f.locate(v.X)
		}
	case *ssa.Slice:
		if v.Low == nil && v.High == nil && isReference(v.X.Type()) {
			return f.locate(v.X)
		}
	}
	return location{root: v}
}

func (f *frame) indexAccess(index ssa.Value) access {
	if c, ok := index.(*ssa.Const); ok {
		return access{name: text.Index(int(c.Int64()))}
	}
	if next, ok := index.(*ssa.BinOp); ok && next.Op == token.ADD {
		index = next.X
	}
	if counter, ok := index.(*ssa.Phi); ok && f.cfg.isLoopHead(counter.Block()) {
		return access{name: text.AnyElement, loop: counter.Block()}
	}
	return access{name: text.AnyElement}
}

// contents returns what root leads to, at this point of block b or at its end.
func (f *frame) contents(root ssa.Value, b *ssa.BasicBlock) *text.Term {
	writers := f.written[root]
	if writers == nil {
		return f.initial(root)
	}
	if t := f.cells[cell{root, b}]; t != nil {
		return t
	}
	var t *text.Term
	switch def, isLocal := root.(ssa.Instruction); {
	case isLocal && def.Block() == b || len(b.Preds) == 0:
		t = f.initial(root)
	case len(writers) == 1 && writers[0] != b && writers[0].Dominates(b):
		t = f.contents(root, writers[0])
	case len(b.Preds) == 1:
		t = f.contents(root, b.Preds[0])
	default:
		t = f.mergeRoots(f.join(b, func(f *frame, edge int) *text.Term { return f.contents(root, b.Preds[edge]) }))
	}
	f.cells[cell{root, b}] = t
	return t
}

// mergeRoots takes a loop that rewrites every element to have run.
func (f *frame) mergeRoots(branches []text.Branch) *text.Term {
	unswept := func(b text.Branch) bool { return f.swept[b.Value.ID()].loop == nil }
	if i := slices.IndexFunc(branches, func(b text.Branch) bool { return !unswept(b) }); i >= 0 {
		s := f.swept[branches[i].Value.ID()]
		t := f.merge(slices.DeleteFunc(branches, unswept))
		f.swept[t.ID()] = s
		return t
	}
	return f.merge(branches)
}

// beforeSweep returns a root as the sweep that is under way found it.
func (f *frame) beforeSweep(l location, t *text.Term) *text.Term {
	if loop := l.loop(); loop != nil && f.swept[t.ID()].loop == loop {
		return f.swept[t.ID()].before
	}
	return t
}

func (f *frame) read(l location) *text.Term {
	return f.partOf(f.beforeSweep(l, f.contents(l.root, f.block)), l.path)
}

func (f *frame) partOf(t *text.Term, path []access) *text.Term {
	for _, a := range path {
		t = text.Get(t, a.name, f.fallback(a.field))
	}
	return t
}

func (f *frame) write(l location, part *text.Term) {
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

func updated(t *text.Term, path []access, part *text.Term) *text.Term {
	if len(path) == 0 {
		return part
	}
	if len(path) > 1 {
		part = updated(text.Part(t, path[0].name), path[1:], part)
	}
	if path[0].loop != nil {
		return text.NewMany(part)
	}
	return text.With(t, path[0].name, part)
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
				f.use(text.Return, f.contents(root, e.block))
			}
		}
		if isLocal && !slices.ContainsFunc(f.exits, func(e exit) bool { return def.Block().Dominates(e.block) }) {
			f.use(text.Return, f.latest[root])
		}
	}
}

func isOutside(root ssa.Value) bool {
	switch root := root.(type) {
	case *ssa.Alloc, *ssa.MakeMap, *ssa.MakeSlice, *ssa.Parameter, *ssa.FreeVar, *ssa.UnOp, *ssa.Slice:
		return false
	case *ssa.Extract:
		return isOutside(root.Tuple)
	case *ssa.Call:
		// What the standard library returns is new.
		callee := root.Call.StaticCallee()
		return callee == nil || callee.Object() == nil || !IsStandard(callee.Object().Pkg().Path())
	}
	return true
}
