package model

import (
	"fmt"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/contract"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
)

// A Fact tells other packages what a function does, or what a variable or field holds.
type Fact struct {
	Contract contract.Contract
	Produces bool     // see [term.Summary.Produces]
	Consumes bool     // see [term.Summary.Consumes]
	Options  []string // of routers and clients, that its package sets
	Summary  []byte   // read only by the few packages that make such a call
}

// AFact marks the type as a fact.
func (*Fact) AFact() {}

func (f *Fact) String() string {
	if f.Summary == nil {
		return fmt.Sprint(f.Contract)
	}
	return fmt.Sprint(term.Unmarshal(f.Summary))
}

func (f *Fact) seed() Seed {
	switch {
	case f.Produces:
		return Makes
	case f.Consumes:
		return Takes
	}
	return 0
}
