package flow

import (
	"go/token"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/urlencvet/urlencvet/analyzer/internal/text"
)

// A frame is one pass over the blocks of a function.
type frame struct {
	*program
	fn   *ssa.Function
	cfg  *cfg
	self *text.Summary // what a call of fn itself is taken to do
	prev *frame        // the pass that loops carry values over from

	block *ssa.BasicBlock
	pos   token.Pos // of the latest instruction that has one
	memory
	values map[ssa.Value]*text.Term
	tuples map[ssa.Value][]*text.Term
	facts  []*fact // by block

	inTest   bool
	uses     []text.Use
	kept     map[uint64]bool // the hashes of uses
	deferred []*ssa.Defer
	exits    []exit
	recurs   bool
	dropped  []text.Site
	paths    pathEdits
}

// An exit is one return of a function.
type exit struct {
	block   *ssa.BasicBlock
	results []*text.Term
	failed  bool // it returns an error, so its other results do not matter
}

// evaluate summarises fn. A second pass lets loops, and calls of fn itself, run once more.
func (p *program) evaluate(fn *ssa.Function) *text.Summary {
	bottom := &text.Summary{Results: slices.Repeat([]*text.Term{text.Nothing}, fn.Signature.Results().Len())}
	f := p.runFrame(fn, newCFG(fn), nil, bottom)
	if f.recurs {
		f = p.runFrame(fn, f.cfg, f, f.summarize(func(text.Use) {}))
	} else if f.cfg.hasLoop {
		f = p.runFrame(fn, f.cfg, f, bottom)
	}
	p.result.DroppedErrors = append(p.result.DroppedErrors, f.dropped...)
	p.result.StalePaths = append(p.result.StalePaths, f.paths.stale()...)
	return f.summarize(func(u text.Use) { p.settle(u, fn.Pos()) })
}

func (p *program) runFrame(fn *ssa.Function, cfg *cfg, prev *frame, self *text.Summary) *frame {
	f := &frame{
		program: p, fn: fn, cfg: cfg, self: self, prev: prev, pos: fn.Pos(),
		memory: newMemory(prev),
		inTest: text.InTest(p.pass.Fset, fn.Pos()),
		kept:   map[uint64]bool{},
		values: map[ssa.Value]*text.Term{},
		tuples: map[ssa.Value][]*text.Term{},
		facts:  make([]*fact, len(fn.Blocks)),
	}
	for i, v := range f.inputs() {
		f.values[v] = text.NewParam(i, v.Name())
	}
	for _, f.block = range cfg.order {
		f.facts[f.block.Index] = f.factsOnEntry()
		for _, instr := range f.block.Instrs {
			if instr.Pos().IsValid() {
				f.pos = instr.Pos()
			}
			f.step(instr)
		}
	}
	return f
}

// inputs returns the parameters and then the free variables.
func (f *frame) inputs() (inputs []ssa.Value) {
	for _, v := range f.fn.Params {
		inputs = append(inputs, v)
	}
	for _, v := range f.fn.FreeVars {
		inputs = append(inputs, v)
	}
	return inputs
}
