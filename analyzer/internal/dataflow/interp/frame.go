package interp

import (
	"go/token"

	"golang.org/x/tools/go/ssa"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/source/gotype"
)

// A frame is one pass over the blocks of a function.
type frame struct {
	in        *interpreter
	collector *collector
	fields    *fields

	fn   *ssa.Function
	cfg  *cfg
	self *term.Summary // what a call of fn itself is taken to do
	prev *frame        // the pass that loops carry values over from

	block *ssa.BasicBlock
	pos   token.Pos // of the latest instruction that has one
	memory
	values   map[ssa.Value]*term.Term
	tuples   map[ssa.Value][]*term.Term
	premises []*premise                 // by block
	checks   map[ssa.Value][]*term.Term // on which each value depends

	inTest      bool
	uses        []term.Use
	kept        map[uint64]bool // the hashes of uses
	deferred    []*ssa.Defer
	exits       []exit
	recurs      bool
	testsDots   bool
	joinsInLoop bool // a loop escapes text, or adds it to other text
	dropped     []term.Site
	paths       pathEdits
}

// An exit is one return of a function.
type exit struct {
	block   *ssa.BasicBlock
	results []*term.Term
	failed  bool // it returns an error, so its other results do not matter
}

func (in *interpreter) runFrame(fn *ssa.Function, cfg *cfg, prev *frame, self *term.Summary) *frame {
	f := &frame{
		in: in, collector: in.solver.collector, fields: in.solver.fields,
		fn: fn, cfg: cfg, self: self, prev: prev, pos: fn.Pos(),
		memory:   newMemory(prev),
		inTest:   term.InTest(in.fset, fn.Pos()),
		kept:     map[uint64]bool{},
		values:   map[ssa.Value]*term.Term{},
		tuples:   map[ssa.Value][]*term.Term{},
		checks:   map[ssa.Value][]*term.Term{},
		premises: make([]*premise, len(fn.Blocks)),
	}
	for i, v := range f.inputs() {
		f.values[v] = term.NewParam(i, v.Name())
	}
	for _, f.block = range cfg.order {
		f.premises[f.block.Index] = f.premisesOnEntry()
		for _, instr := range f.block.Instrs {
			if instr.Pos().IsValid() {
				f.pos = instr.Pos()
			}
			f.step(instr)
			f.traceChecks(instr)
			f.joinsInLoop = f.joinsInLoop || cfg.inLoop[f.block.Index] && f.joinsText(instr)
		}
	}
	return f
}

func (f *frame) joinsText(instr ssa.Instruction) bool {
	switch instr := instr.(type) {
	case *ssa.BinOp:
		return instr.Op == token.ADD && gotype.IsString(instr.Type())
	case *ssa.Call:
		isWrite := len(instr.Call.Args) > 1 && gotype.IsBuffer(pointerIn(instr.Call.Args[0]).Type())
		return isWrite || gotype.IsString(instr.Type())
	}
	return false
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
