package interp

import (
	"go/types"

	"golang.org/x/tools/go/ssa"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/source/gotype"
)

// A channel is a list of all that is sent on it. Others may receive from it too, so its text also leaves.
func (f *frame) send(channel, v ssa.Value) {
	t := f.value(v)
	f.record(term.Use{Kind: term.Leave, Text: t, Note: term.Note{Loss: term.Channel}})
	f.use(term.Stash, t)
	if gotype.MayHoldText(v.Type()) {
		l := f.locate(channel)
		f.write(l, term.With(f.read(l), term.AnyElement, t))
		f.share(l)
	}
}

func (f *frame) receive(op *ssa.UnOp) *term.Term {
	t := f.received(op, op.X)
	if op.CommaOk {
		f.tuples[op] = []*term.Term{t}
		return nil
	}
	return t
}

func (f *frame) received(v, channel ssa.Value) *term.Term {
	if t, ok := channel.Type().Underlying().(*types.Chan); !ok || !gotype.MayHoldText(t.Elem()) {
		return f.unknown(v, "")
	}
	return f.element(v, channel, term.AnyElement)
}

// choose evaluates a select, whose results are an index, a flag and what each case receives.
func (f *frame) choose(choice *ssa.Select) {
	f.tuples[choice] = []*term.Term{nil, nil}
	for _, state := range choice.States {
		if state.Send != nil {
			f.send(state.Chan, state.Send)
		} else {
			f.tuples[choice] = append(f.tuples[choice], f.received(choice, state.Chan))
		}
	}
}
