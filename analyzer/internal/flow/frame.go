package flow

import (
	"go/token"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/urlencvet/urlencvet/analyzer/internal/text"
)

// MaxUses bounds the uses that a function hands on to its callers.
const MaxUses = 32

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
		inTest: InTest(p.pass.Fset, fn.Pos()),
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

// use records what becomes of a value here.
func (f *frame) use(kind text.UseKind, t *text.Term) { f.record(text.Use{Kind: kind, Text: t}) }

func (f *frame) record(u text.Use) {
	if !f.matters(u) {
		return
	}
	if u.Kind == text.Inspect && f.inTest {
		return // a test's comparison is no reason to keep a bug
	}
	if u.Kind == text.Invoke && !mayResolve(u.Text.Args[0]) {
		for _, arg := range u.Text.Args[1:] {
			f.record(text.Use{Kind: named(text.Leave, u.Text.Str, arg), Text: arg, Site: u.Site})
		}
		return
	}
	if !u.Kind.IsFollowed() || isPlain(u) {
		f.note(u, f.keep)
		return
	}
	if u.Kind == text.Take || u.Kind == text.Decode || u.Text.Has(text.Notable) && u.Kind != text.Invoke && u.Kind != text.Store {
		u.Text = text.Under(f.guards(), u.Text)
	}
	f.keep(u)
}

func (f *frame) keep(u text.Use) {
	if hash := u.Hash(); !f.kept[hash] {
		f.kept[hash], f.uses = true, append(f.uses, u)
	}
}

// isPlain reports whether text goes out of sight with nothing around it that could show a URL.
func isPlain(u text.Use) bool {
	isJoined := u.Text.Kind == text.Concat || u.Text.Kind == text.Format || u.Text.Kind == text.Join
	return (u.Kind == text.Leave || u.Kind == text.Return) && !isJoined && !u.Text.Has(text.Notable|text.HasHeld|text.HasSyntax)
}

// matters reports whether a rule could come to care about a use.
func (p *program) matters(u text.Use) bool {
	switch {
	case u.Text.Kind == text.Never:
		return false
	case u.Kind == text.Take, u.Kind == text.Store:
		return true
	case u.Kind == text.Formatted:
		format := u.Text.Unguarded().Args[0]
		return format.Has(text.HasParam|text.HasShared|text.Notable) || format.Contains(func(t *text.Term) bool { return t.Kind == text.Const && text.HasEscapeLike(t.Str) })
	case !u.Kind.IsFollowed():
		return u.Text.Has(text.HasParam | text.HasShared | text.HasLocal)
	case u.Kind == text.Leave || u.Kind == text.Return || u.Kind == text.Flush:
		if u.Text.Has(text.HasHeld) || p.options.Routes && u.Text.Has(text.HasSyntax) {
			return true
		}
	}
	return u.Text.Has(text.HasParam | text.HasShared | text.Notable)
}

// note records a use that is not followed for the sites in its text, and passes on the parts that are not known yet.
func (p *program) note(u text.Use, later func(text.Use)) {
	u.Text.Walk(func(t *text.Term) bool {
		if t.Site != nil && t.Site.Pos.IsValid() {
			p.result.Others.Add(*t.Site, u.Kind)
		}
		if t.IsSymbolic() && t.Kind != text.Call {
			later(text.Use{Kind: u.Kind, Text: t, Site: u.Site})
			return false
		}
		return t.Has(text.HasParam | text.HasShared | text.HasLocal)
	})
}

// bounded returns t, or if it has grown too large what is left of it.
func (f *frame) bounded(t *text.Term) *text.Term {
	if !t.IsOversized() {
		return t
	}
	return text.Shrink(t, f.lose)
}

// lose gives up on a value: it is judged as it stands, and nothing in it is edited.
func (f *frame) lose(t *text.Term) {
	if t.Size() > maxWalked {
		f.result.Incomplete = true
		return
	}
	if t.Has(text.Notable | text.HasHeld) {
		f.use(text.Leave, t)
	}
	f.use(text.Inspect, t)
}

// maxWalked bounds the values that are so much as walked.
const maxWalked = 20 * text.MaxSize

// summarize returns the summary of the pass, and hands settle the uses that stay here.
func (f *frame) summarize(settle func(text.Use)) *text.Summary {
	s := &text.Summary{}
	for i := range f.fn.Signature.Results().Len() {
		s.Results = append(s.Results, f.atExit(func(e exit) *text.Term { return e.results[i] }))
	}
	inputs := f.inputs()
	for i, input := range inputs {
		if f.isWritten(input) {
			s.Effects = append(s.Effects, text.Effect{Param: i, Value: f.finalValue(input)})
		}
	}
	f.releaseOutsideRoots()
	slices.SortStableFunc(f.uses, func(a, b text.Use) int { return urgency(b) - urgency(a) })
	for _, u := range f.uses {
		switch {
		case !u.Text.Has(text.HasParam):
			settle(u)
		case len(s.Uses) < MaxUses && u.Text.Size() <= text.MaxSize:
			s.Uses = append(s.Uses, u)
		default:
			settle(u.Of(text.Bind(s, nil, token.NoPos).Apply(u.Text)))
			s.LoseTrackOf(u.Text)
		}
	}
	return s
}

// urgency ranks the uses that a full summary keeps.
func urgency(u text.Use) int {
	if u.Kind == text.Take || u.Kind == text.Decode || u.Kind == text.Formatted {
		return 1
	}
	return 0
}

// atExit joins a value over the returns that do not fail.
func (f *frame) atExit(value func(exit) *text.Term) *text.Term {
	var branches []text.Branch
	for _, e := range f.exits {
		v := value(e)
		if e.failed && (v.IsZero() || v.Kind == text.Param || v.Kind == text.Never) {
			continue
		}
		branches = append(branches, text.Branch{When: telling(f.facts[e.block.Index].since(nil)), Value: v})
	}
	return f.merge(branches)
}

func (f *frame) finalValue(root ssa.Value) *text.Term {
	if t := f.atExit(func(e exit) *text.Term { return f.contents(root, e.block) }); t.Kind != text.Never {
		return t
	}
	return f.initial(root)
}

// maxJoined bounds the ways into one join.
const maxJoined = 256

func (f *frame) merge(branches []text.Branch) *text.Term {
	if len(branches) > maxJoined && slices.ContainsFunc(branches, func(b text.Branch) bool { return b.Value != branches[0].Value }) {
		for _, b := range branches {
			f.lose(b.Value)
		}
		return text.Anything
	}
	return f.bounded(text.Merge(branches))
}
