// Package text describes what is known of a value, as a tree of terms.
//
// A term may mention the parameters of a function. Substituting arguments for
// them and rebuilding the tree is all that a call does, so the constructors
// simplify as far as they can and leave the rest symbolic. Once no parameter
// is left, [Expand] turns a term into runs of literals and holes.
package text

import (
	"hash/maphash"
	"slices"
)

// A Kind says which fields of a Term are set, and what they mean.
type Kind uint8

// Pointers are transparent: a pointer has the term of what it points to.
// Slices are concatenations of Item and Many.
const (
	Never   Kind = iota // no value: a nil pointer, or a branch that is not taken
	Unknown             // any value; Str is its name in the source, if any
	Const               // the text Str; the empty one is the zero value of every type
	Number              // the integer Str, or 1 for true
	Source              // text of a known State from Place; if Made, of the bytes Str or like the examples Names
	Param               // parameter or free variable number Int
	Shared              // whatever the package stores in the field or variable Str
	Select              // part Str of Args[0], or else Args[1] if that tells nothing
	Concat              // Args in a row
	Choice              // one of Args
	Guarded             // Args[1], but only when the condition Args[0] holds

	Not   // the opposite of the condition Args[0]
	Equal // whether Args[0] is Args[1]
	Test  // whether Args[0] passes the Op with Args[1]

	Escape   // Args[0] escaped for Place
	Unescape // Args[0] decoded as text from Place
	Replace  // Args[0] after a strings.Replacer of the list Args[1]
	Edit     // Args[0] after the Op with Args[1]
	Format   // fmt.Sprintf(Args[0], Args[1]...)
	Join     // strings.Join(Args[0], Args[1])
	Time     // the time Args[0] in the layout Args[1]
	Render   // the Op of the url.URL or url.Values Args[0]
	Placed   // Args[0], as operand Int of the concatenation or call at Site
	Held     // Args[0], kept in a slot for text of State and Place

	Record // Args[0] with the parts Names replaced by Args[1:]
	Item   // a list of the one element Args[0]
	Many   // a list of any number of elements like Args[0]
	Drop   // the list Args[0] without its first Int elements
	Box    // an interface that holds Args[0] and prints as Args[1]
	Func   // the function Body of Int parameters, with the free variables Args
	Call   // result Int of calling Args[0], or its method Str, with Args[1:]
)

// A State says whether text is percent-encoded. Unknown text has none.
type State string

// The states, spelled as contracts spell them.
const (
	Raw     State = "raw"     // plain or decoded
	Escaped State = "escaped" // percent-encoded
	Either  State = "either"  // from a URL, perhaps decoded on the way
	Made    State = "made"    // generated from a known alphabet
)

// A Term is an immutable description of a value.
type Term struct {
	Kind    Kind     `json:"k,omitempty"`
	Op      Op       `json:"o,omitempty"`
	Str     string   `json:"s,omitempty"`
	Int     int      `json:"i,omitempty"` // in an Unknown, Source or Edit, tells one value from another
	State   State    `json:"t,omitempty"`
	Place   Place    `json:"p,omitempty"`
	Site    *Site    `json:"w,omitempty"`
	Names   []string `json:"n,omitempty"`
	Args    []*Term  `json:"a,omitempty"`
	Body    *Summary `json:"f,omitempty"`
	Methods Methods  `json:"-"`

	shape  uint64 // equal for equal values
	id     uint64 // equal for equal values from the same sites
	size   int
	has    Traits
	params uint32 // a bit for each parameter in it, modulo 32
}

// Methods finds a method of the concrete type in a Box, or returns nil.
type Methods func(name string) *Summary

// Traits sum up what a tree holds, so that most trees need no walk.
type Traits uint16

// The traits.
const (
	HasParam  Traits = 1 << iota
	HasShared        // a Shared
	HasGuard         // a Guarded
	HasFresh         // a site that no call has led to yet
	HasHeld          // a Held
	HasLocal         // a site or an identity, which a call has to renew
	Telling          // anything but unknown and zero values
	HasSyntax        // a literal that could be part of a route or query
	HasEscape        // an Escape
	HasLayers        // an Escape of an Escape
	Notable          // something that a rule could object to
)

// Has reports whether the tree has any of the traits.
func (t *Term) Has(traits Traits) bool { return t.has&traits != 0 }

// Size returns the number of terms in the tree.
func (t *Term) Size() int { return t.size }

// Shape returns a hash that is the same for terms of the same value.
func (t *Term) Shape() uint64 { return t.shape }

// ID is like Shape, but also tells sites apart.
func (t *Term) ID() uint64 { return t.id }

// IsSymbolic reports whether more may be learnt about t from callers or stores.
func (t *Term) IsSymbolic() bool {
	switch t.Kind {
	case Param, Shared, Select, Call, Drop:
		return true
	}
	return false
}

// Walk calls visit for t and, where visit returns true, for the values that
// went into it. Conditions did not.
func (t *Term) Walk(visit func(*Term) bool) {
	if !visit(t) {
		return
	}
	args := t.Args
	switch t.Kind {
	case Guarded:
		args = args[1:]
	case Not, Equal, Test:
		return
	}
	for _, arg := range args {
		arg.Walk(visit)
	}
}

// Contains reports whether match holds for t or a value that went into it.
func (t *Term) Contains(match func(*Term) bool) (found bool) {
	t.Walk(func(t *Term) bool {
		found = found || match(t)
		return !found
	})
	return found
}

var seed = maphash.MakeSeed()

// Mix combines two hashes.
func Mix(a, b uint64) uint64 {
	h := (a ^ (a >> 29) ^ b*0x9E3779B97F4A7C15) * 0xBF58476D1CE4E5B9
	return h ^ h>>32
}

func mixString(h uint64, s string) uint64 {
	if s == "" {
		return h
	}
	return Mix(h, maphash.String(seed, s))
}

// seal fills in what follows from a term's fields.
func seal(t Term) *Term {
	h := Mix(uint64(t.Kind)<<8|uint64(t.Op), uint64(t.Int))
	h = mixString(mixString(mixString(h, t.Str), string(t.Place)), string(t.State))
	for _, name := range t.Names {
		h = mixString(h, name)
	}
	if t.Body != nil {
		h = Mix(h, maphash.Comparable(seed, t.Body))
	}
	t.shape, t.id, t.size, t.has = h, h, 1+len(t.Str)/64, t.ownTraits()
	if t.Site != nil {
		t.id = Mix(Mix(h, uint64(t.Site.Pos)), uint64(t.Site.Via))
	}
	if t.params = 0; t.Kind == Param {
		t.params = 1 << (t.Int % 32)
	}
	for i, arg := range t.Args {
		t.params |= arg.params
		t.shape, t.id = Mix(t.shape, arg.shape), Mix(t.id, arg.id)
		t.size = min(t.size+arg.size, 1<<30)
		if t.Kind == Guarded && i == 0 {
			t.has |= arg.has &^ (Notable | HasSyntax | Telling | HasEscape | HasLayers)
		} else {
			t.has |= arg.has
		}
	}
	return &t
}

func (t *Term) ownTraits() (traits Traits) {
	if t.Site != nil {
		if traits = HasLocal; !t.Site.Via.IsValid() {
			traits |= HasFresh
		}
	}
	if len(t.Args) == 0 && t.Kind != Unknown && t.Kind != Never && !t.IsZero() || t.Str == GapMark {
		traits |= Telling
	}
	switch t.Kind {
	case Param:
		traits |= HasParam
	case Shared:
		traits |= HasShared
	case Guarded:
		traits |= HasGuard
	case Held:
		traits |= HasHeld
	case Unknown:
		traits |= HasLocal
	case Const:
		traits |= literalTraits(t.Str)
	case Source:
		if t.Site != nil && t.Place != Verbatim {
			traits |= Notable
		}
	case Escape:
		if traits |= Notable | HasEscape; t.Args[0].Has(HasEscape) {
			traits |= HasLayers
		}
	case Unescape, Time, Render:
		traits |= Notable
	case Func:
		traits |= t.Body.traits()
	case Replace:
		if t.Args[1].Contains(func(t *Term) bool { return t.Kind == Const && IsEscapeSequence(t.Str) }) {
			traits |= Notable
		}
	}
	return traits
}

func literalTraits(s string) (traits Traits) {
	for i := range len(s) {
		switch s[i] {
		case '/', '?', '=', '&':
			traits |= HasSyntax
		case '@': // a password may come before it
			traits |= Notable
		}
	}
	return traits
}

// with returns a copy of t that has other arguments.
func (t *Term) with(args ...*Term) *Term {
	if slices.Equal(t.Args, args) {
		return t
	}
	c := *t
	c.Args = args
	return seal(c)
}

// Hash returns a hash of s that is the same throughout a run.
func Hash(s string) uint64 { return mixString(0, s) }
