package text

import "strconv"

// Terms that need no site.
var (
	Nothing    = seal(Term{Kind: Never})
	Zero       = seal(Term{Kind: Const})
	True       = NewNumber(1)
	Anything   = NewUnknown("", 0)
	RequestURL = NewUnknown("the URL of a request", 0)
	Digits     = NewMade("0123456789-.", nil)
	Hex        = NewMade("0123456789abcdefABCDEF", nil)
)

// NewUnknown returns a value of which only its name is known.
// Unknown values of the same identity are the same value.
func NewUnknown(name string, identity uint64) *Term {
	return seal(Term{Kind: Unknown, Str: name, Int: int(identity)})
}

// NewConst returns a constant text.
func NewConst(s string) *Term { return NewConstAt(s, nil) }

// NewConstAt returns a constant text that a finding can point at.
func NewConstAt(s string, site *Site) *Term {
	switch {
	case s == "":
		return Zero
	case len(s) > MaxLiteral:
		return Anything
	}
	return seal(Term{Kind: Const, Str: s, Site: site})
}

// NewNumber returns a constant integer.
func NewNumber(n int64) *Term {
	if n == 0 {
		return Zero
	}
	return seal(Term{Kind: Number, Str: strconv.FormatInt(n, 10)})
}

// NewBool returns a constant condition.
func NewBool(b bool) *Term {
	if b {
		return True
	}
	return Zero
}

// NewParam returns a parameter of the function being summarised.
func NewParam(index int, name string) *Term {
	return seal(Term{Kind: Param, Int: index, Str: name})
}

// NewShared returns whatever is stored in a field or package variable.
func NewShared(key string) *Term { return seal(Term{Kind: Shared, Str: key}) }

// NewSource returns text that the API at site took from a place in a URL.
func NewSource(state State, place Place, site *Site, identity uint64) *Term {
	return seal(Term{Kind: Source, Str: site.Name, State: state, Place: place, Site: site, Int: int(identity)})
}

// NewMade returns generated text. With a site it is shown to be each of the
// examples at times. Without, it is known to hold no bytes but the alphabet's.
func NewMade(alphabet string, site *Site, examples ...string) *Term {
	return seal(Term{Kind: Source, State: Made, Str: alphabet, Names: examples, Site: site})
}

// IsZero reports whether t is the zero value.
func (t *Term) IsZero() bool { return t.Kind == Const && t.Str == "" }

// IsConstant reports whether t is one known text or number.
func (t *Term) IsConstant() bool { return t.Kind == Const || t.Kind == Number }

// renewed returns an Unknown or Source as a value of its own.
func (t *Term) renewed(salt uint64) *Term {
	if t.Kind != Unknown && t.Kind != Source {
		return t
	}
	c := *t
	c.Int = int(Mix(uint64(c.Int), salt))
	return seal(c)
}

// Resite returns the text that a base64 encoding makes, as made at site.
func Resite(encoding *Term, site *Site) *Term {
	return encoding.mapOptions(func(t *Term) *Term {
		if t.Kind != Source || t.Site == nil {
			return t
		}
		return NewMade(t.Str, &Site{Name: t.Site.Name, Pos: site.Pos}, t.Names...)
	})
}

// OnlyHere returns a Source whose state other packages cannot rely on.
func OnlyHere(source *Term) *Term { return source.withOp(Local) }

func (t *Term) withOp(op Op) *Term {
	c := *t
	c.Op = op
	return seal(c)
}

// Under returns a Source as the value of the key that an element's name holds, if it holds one.
func (t *Term) Under(name string) *Term {
	key, ok := KeyOf(name)
	if !ok || t.State == Made {
		return t
	}
	c := *t
	c.Names = []string{key}
	return seal(c)
}

// Key returns the query key that a Source was read by, if that is known.
func (t *Term) Key() string {
	if t.Kind != Source || t.State == Made || len(t.Names) == 0 {
		return ""
	}
	return t.Names[0]
}
