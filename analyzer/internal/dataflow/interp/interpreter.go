package interp

import (
	"cmp"
	"go/token"
	"go/types"
	"math"
	"slices"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/ssa"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/decls"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/model"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/source/gotype"
)

// An interpreter summarises the functions of one package.
type interpreter struct {
	pkg        *ssa.Package
	fset       *token.FileSet
	apis       *model.Registry
	code       *decls.Selection
	solver     *solver
	methods    *methods
	references *references

	summaries  map[*ssa.Function]*term.Summary
	finished   []*ssa.Function        // callees first
	inCycle    map[*ssa.Function]bool // they were called while they were under way
	underWay   map[*ssa.Function]int  // those being evaluated, each with how many others wait for it
	cycleDepth int                    // the least of those numbers that the latest of them has called back to
}

func newInterpreter(pass *analysis.Pass, apis *model.Registry, code *decls.Selection, pkg *ssa.Package, solver *solver) *interpreter {
	return &interpreter{
		pkg: pkg, fset: pass.Fset, apis: apis, code: code, solver: solver,
		methods: newMethods(pass.Pkg, code), references: newReferences(pass.TypesInfo, code),
		summaries: map[*ssa.Function]*term.Summary{}, inCycle: map[*ssa.Function]bool{}, underWay: map[*ssa.Function]int{},
	}
}

// summary returns what fn does, or nil if its body is out of sight or being evaluated.
func (in *interpreter) summary(fn *ssa.Function) *term.Summary {
	fn = cmp.Or(fn.Origin(), fn)
	if depth, isUnderWay := in.underWay[fn]; isUnderWay {
		in.inCycle[fn], in.cycleDepth = true, min(in.cycleDepth, depth)
		return nil
	}
	if s := in.summaries[fn]; s != nil || len(fn.Blocks) == 0 {
		return s
	}
	outer := in.cycleDepth
	in.underWay[fn], in.cycleDepth = len(in.underWay), math.MaxInt
	s := in.evaluate(fn)
	delete(in.underWay, fn)
	in.summaries[fn], in.finished, in.cycleDepth = s, append(in.finished, fn), min(outer, in.cycleDepth)
	return s
}

// isRecursive reports whether the function being evaluated has been seen to call itself through others.
func (in *interpreter) isRecursive() bool { return in.cycleDepth < len(in.underWay) }

const maxChainedLoops = 3

// evaluate summarises fn. A second pass lets loops, and calls of fn itself, run once more.
func (in *interpreter) evaluate(fn *ssa.Function) *term.Summary {
	bottom := &term.Summary{Results: slices.Repeat([]*term.Term{term.Nothing}, fn.Signature.Results().Len())}
	f := in.runFrame(fn, newCFG(fn), nil, bottom)
	if f.recurs {
		f = in.runFrame(fn, f.cfg, f, f.summarize(func(term.Use) {}))
	} else if f.cfg.loops > 0 {
		f = in.runFrame(fn, f.cfg, f, bottom)
	}
	// A pass gets text to the end of only one more loop.
	// Have: for k := range m { keys = append(keys, k) }; for _, k := range keys { for _, v := range m[k] {
	for loop := 1; loop < min(f.cfg.loops, maxChainedLoops) && f.joinsInLoop; loop++ {
		f = in.runFrame(fn, f.cfg, f, f.self)
	}
	result := in.solver.collector.result
	result.DroppedErrors = append(result.DroppedErrors, f.dropped...)
	result.StalePaths = append(result.StalePaths, f.paths.stale()...)
	return f.summarize(func(u term.Use) { in.solver.conclude(u, fn.Pos()) })
}

// inferred returns the summary that the source of fn gives, or nil.
func (in *interpreter) inferred(fn *types.Func) *term.Summary {
	if fn.Pkg() != in.pkg.Pkg {
		return in.apis.Imported(fn)
	}
	if built := in.pkg.Prog.FuncValue(fn); built != nil {
		return in.summary(built)
	}
	if !gotype.IsAbstract(fn) {
		return nil
	}
	if sole := in.methods.soleImplementation(fn); sole != nil {
		return in.inferred(sole)
	}
	return nil
}
