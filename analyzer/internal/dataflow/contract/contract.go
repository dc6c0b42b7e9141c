// Package contract holds what APIs take and return.
//
// One notation serves the built-in table, the -contract flag and comments:
//
//	SYMBOL SLOT=STATE[:PLACE]... [if SYMBOL]
package contract

import (
	"errors"
	"fmt"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
)

// A Role is the kind of slot that text passes through.
type Role uint8

// The roles.
const (
	Arg Role = iota
	Result
	Field // both Read and Write
	Read  // what a field holds where no store to it is in sight
	Write // what is to be stored in a field
)

func (r Role) isOfField() bool { return r >= Field }

// overlaps reports whether text can pass through both.
func (r Role) overlaps(other Role) bool {
	return r == other || min(r, other) == Field
}

// Gives reports whether text comes out of such a slot.
func (r Role) Gives() bool { return r != Arg && r != Write }

// A Slot is one argument, result or field, and the text that belongs in it.
type Slot struct {
	Role  Role
	Index int // of an argument, not counting the receiver, or of a result
	State term.State
	Place place.Place

	// Local is set if the slot depends on what this package mentions, which says nothing of its importers.
	Local bool
	// Origin is set if what the slot gives is a part of an incoming request.
	Origin term.Origin
}

// Takes returns the state of the text that the slot is to be given. Whether plain text was once decoded makes no difference there.
func (s Slot) Takes() term.State {
	if s.State == term.Plain {
		return term.Raw
	}
	return s.State
}

// A Contract is all the slots of one symbol.
type Contract []Slot

// Find returns the slot with that role and index.
func (c Contract) Find(role Role, index int) (Slot, bool) {
	for _, slot := range c {
		if slot.Role.overlaps(role) && slot.Index == index {
			return slot, true
		}
	}
	return Slot{}, false
}

var (
	states = []term.State{term.Raw, term.Plain, term.Escaped, term.Either}
	places = place.InContracts()
)

// Parse reads slots. If obj is not nil, they must fit it, and may name its parameters.
func Parse(words []string, obj types.Object) (Contract, error) {
	if len(words) == 0 {
		return nil, errors.New("no slot is declared; write one such as arg0=raw or result=escaped:path")
	}
	var c Contract
	for _, word := range words {
		slot, err := parseSlot(word, obj)
		if err != nil {
			return nil, fmt.Errorf("%q: %w", word, err)
		}
		if _, twice := c.Find(slot.Role, slot.Index); twice {
			return nil, fmt.Errorf("%q: the slot is declared twice", word)
		}
		c = append(c, slot)
	}
	return c, c.Fit(obj)
}

func parseSlot(word string, obj types.Object) (Slot, error) {
	name, value, _ := strings.Cut(word, "=")
	state, dest, _ := strings.Cut(value, ":")
	slot, ok := slotNamed(name, obj)
	slot.State, slot.Place = term.State(state), place.Place(dest)
	switch {
	case !ok:
		return slot, errors.New("the slot must be argN, result, resultN, field, read, write or, in a comment, a parameter's name")
	case !slices.Contains(states, slot.State):
		return slot, fmt.Errorf("the state must be one of %v", states)
	case dest == "" && slot.State != term.Escaped:
		slot.Place = place.QueryValue
	case !slices.Contains(places, slot.Place):
		return slot, fmt.Errorf("the place must be one of %v", places)
	}
	return slot, nil
}

func slotNamed(name string, obj types.Object) (Slot, bool) {
	if fn, ok := obj.(*types.Func); ok {
		for i := range fn.Signature().Params().Len() {
			if name != "" && fn.Signature().Params().At(i).Name() == name {
				return Slot{Role: Arg, Index: i}, true
			}
		}
	}
	switch name {
	case "field":
		return Slot{Role: Field}, true
	case "read":
		return Slot{Role: Read}, true
	case "write":
		return Slot{Role: Write}, true
	case "result":
		return Slot{Role: Result}, true
	}
	for role, prefix := range [...]string{Arg: "arg", Result: "result"} {
		digits, found := strings.CutPrefix(name, prefix)
		if index, err := strconv.ParseUint(digits, 10, 8); found && err == nil {
			return Slot{Role: Role(role), Index: int(index)}, true
		}
	}
	return Slot{}, false
}

// Fit returns an error if obj lacks one of the slots.
func (c Contract) Fit(obj types.Object) error {
	if obj == nil {
		return nil
	}
	fn, isFunc := obj.(*types.Func)
	for _, slot := range c {
		switch {
		case isFunc == slot.Role.isOfField():
			return fmt.Errorf("%s has no such slot: a function has arguments and results, and a field has field", obj.Name())
		case slot.Role == Arg && slot.Index >= fn.Signature().Params().Len():
			return fmt.Errorf("%s has no arg%d", obj.Name(), slot.Index)
		case slot.Role == Result && slot.Index >= fn.Signature().Results().Len():
			return fmt.Errorf("%s has no result%d", obj.Name(), slot.Index)
		}
	}
	return nil
}
