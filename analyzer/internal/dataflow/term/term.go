// Package term describes what is known of a value, as a tree of terms.
//
// A term may mention the parameters of a function. Substituting arguments for
// them and rebuilding the tree is all that a call does, so the constructors
// simplify as far as they can and leave the rest symbolic. Once no parameter
// is left, package variant turns a term into literals and holes.
package term

import (
	"hash/maphash"
	"slices"

	"github.com/urlencvet/urlencvet/analyzer/internal/spec/kind"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
)

// A Form says which fields of a Term are set, and what they mean.
type Form uint8

// Pointers are transparent: a pointer has the term of what it points to.
// Slices are concatenations of Item and Many.
const (
	Never   Form = iota // no value: a nil pointer, or a branch that is not taken
	Unknown             // any value; Str is its name in the source, if any
	Const               // the text Str; the empty one is the zero value of every type
	Number              // the integer Str, or 1 for true
	Source              // text of a known State and Kind from Place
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

	Record // Args[0] with its Parts replaced by Args[1:]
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
	Raw     State = "raw"     // decoded
	Plain   State = "plain"   // it holds any byte, and was never decoded
	Escaped State = "escaped" // percent-encoded
	Either  State = "either"  // from a URL, perhaps decoded on the way
	Made    State = "made"    // generated from a known alphabet
)

// An Origin says who supplies a Source or Unknown, if that is known.
type Origin uint8

// The origins.
const (
	_         Origin = iota
	Requested        // it is in the URL or form of a request, which anyone may have sent
	Posted           // it is in the body of a request
	Answered         // it is in the answer of a server
	Tagged           // it is in a field, or Held there, whose state only its tag shows
)

// A Term is an immutable description of a value.
type Term struct {
	Form Form
	Op   Op
	Args []*Term
	Site *Site

	Str      string // a constant's text, or else a name
	Int      int    // a number that the form explains
	Identity uint64 // tells an Unknown, Source or Edit from another that looks alike

	// What is known of some text.
	State    State
	Place    place.Place
	Kind     kind.Kind
	Origin   Origin
	Key      string   // the query key or route parameter by which a Source was read
	Examples []string // of a Source, if they are not those of its Kind
	IsLocal  bool     // the State of a Source holds only in this package

	Parts   []string // the names of those that a Record replaces
	Body    *Summary // of a Func
	Methods Methods  // of a Box

	shape  uint64 // equal for equal values
	id     uint64 // equal for equal values from the same sites
	size   int
	has    Traits
	params uint32 // a bit for each parameter in it, modulo 32
}

// Methods finds a method of the concrete type in a Box, or returns nil.
type Methods func(name string) *Summary

// Size returns the number of terms in the tree.
func (t *Term) Size() int { return t.size }

// Shape returns a hash that is the same for terms of the same value.
func (t *Term) Shape() uint64 { return t.shape }

// ID is like Shape, but also tells sites apart.
func (t *Term) ID() uint64 { return t.id }

// IsSymbolic reports whether more may be learnt about t from callers or stores.
func (t *Term) IsSymbolic() bool {
	switch t.Form {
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
	switch t.Form {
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

// seal fills in what follows from a term's fields.
func seal(t Term) *Term {
	h := Mix(Mix(uint64(t.Origin)<<24|uint64(t.Kind)<<16|uint64(t.Form)<<8|uint64(t.Op), uint64(t.Int)), t.Identity)
	for _, texts := range [...][]string{{t.Str, string(t.Place), string(t.State), t.Key}, t.Parts, t.Examples} {
		for _, text := range texts {
			h = mixString(h, text)
		}
	}
	if t.Body != nil {
		h = Mix(h, maphash.Comparable(seed, t.Body))
	}
	t.shape, t.id, t.size, t.has = h, h, 1+len(t.Str)/128, t.ownTraits()
	if t.Site != nil {
		t.id = Mix(Mix(h, uint64(t.Site.Pos)), uint64(t.Site.Via))
	}
	if t.params = 0; t.Form == Param {
		t.params = 1 << (t.Int % 32)
	}
	for i, arg := range t.Args {
		t.params |= arg.params
		t.shape, t.id = Mix(t.shape, arg.shape), Mix(t.id, arg.id)
		t.size = min(t.size+arg.size, 1<<30)
		if t.Form == Guarded && i == 0 {
			t.has |= arg.has &^ ofValues
		} else {
			t.has |= arg.has
		}
	}
	if t.Op == Given { // it changes nothing of what is known, or of how far that is followed
		if t.shape = t.Args[0].shape; !t.isLongRowOfMarks() {
			t.size = t.Args[0].size
		}
	}
	return &t
}

// isLongRowOfMarks reports whether a value was handed through so many calls that their marks must count, or nothing would bound them.
func (t *Term) isLongRowOfMarks() bool {
	const freeMarks = 8
	for range freeMarks {
		if t = t.Args[0]; t.Op != Given {
			return false
		}
	}
	return true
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
