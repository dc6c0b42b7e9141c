package term

import (
	"go/token"

	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
)

// A UseKind says what becomes of a value.
type UseKind uint8

// The kinds of use.
const (
	Leave     UseKind = iota // it goes to code out of sight
	Return                   // it is a result or field that other packages can read
	Sink                     // an API takes it as text of State for Place
	Decode                   // it is the result of a decoder
	Formatted                // it is the result of a printf format
	Flush                    // it is a URL or Values, and its slots are written out
	Store                    // it is stored in the field or variable Key
	Execute                  // it is a template, a name in that, and its data
	Invoke                   // it is a Call of a function that is not known yet

	Identify // it names a file, or is a key
	Sign     // it is hashed or signed
	Show     // it is logged or part of an error
	Check    // it is tested for what it holds
	Compare  // it is compared with a constant that every escaper spells alike
	Inspect  // it is compared, measured or too large to follow

	// Only fixes ask about these.
	Measure  // its length, a search in it or a call out of sight decides a condition
	Seek     // it is compared with, or looked for in, other text
	Mask     // it is replaced wherever it stands in other text
	Stash    // it is put where the package can read it back unseen, such as a channel or context
	Excluded // a file that build constraints leave out can read it
)

// IsFollowed reports whether it matters where in the value each text is, and not only that it is there.
func (k UseKind) IsFollowed() bool { return k <= Invoke }

// Exposes reports whether the text goes out of sight, where it may be a URL.
func (k UseKind) Exposes() bool { return k == Leave || k == Return }

// IsJudged reports whether an API takes, decodes or formats the text, so that a rule is about this very use.
func (k UseKind) IsJudged() bool { return k == Sink || k == Decode || k == Formatted }

// IsForFixes reports whether the use can forbid a fix, but says nothing of a finding.
func (k UseKind) IsForFixes() bool { return k >= Measure }

// A Use is something that a function does with a value.
type Use struct {
	Kind        UseKind
	Text        *Term
	State       State
	Place       place.Place
	Site        Site
	IsForm      bool    // it is a body whose content type says that it is a form
	Reading     Reading // what is read of a URL that is parsed
	IsDotTested bool    // a function on its way tests some text for ".."
	Key         string  // the field or variable of a Store, or the query key of a Sink
	InTest      bool
	Func        token.Pos // the function in which its last parameter was replaced

	Note
}

// A Reading says which parts of a parsed URL the code reads. The zero one says that the URL goes on whole.
type Reading uint8

// The parts.
const (
	ReadsSome Reading = 1 << iota // and no others than those that follow
	ReadsPath                     // decoded
	ReadsRawPath
	ReadsQuery // decoded
	ReadsRawQuery
	ReadsFragment
)

// A Note is what only the package itself knows of a use.
type Note struct {
	At    token.Pos // where in this package it happens
	Loss  Loss
	Field string // the field that holds the text
	Named string // the name that shows the text to be a key, a file name or a signature

	// Under lists the names of the functions, parameters and fields by which the text goes out of sight.
	Under string
}

// A Loss says why text is not followed further, where the kind of its use does not.
type Loss uint8

// The losses.
const (
	_        Loss = iota
	Overflow      // it is past a bound
	Channel       // it is sent on one
	NotBuilt      // it is given to a function of this package that was left out
)

// Of returns the same use of another value.
func (u Use) Of(t *Term) Use {
	u.Text = t
	return u
}

// Binds reports whether the use has a say in what may change at a site.
// Neither what a test does with the program's text, nor what it expects, is a reason to keep a bug.
func (u Use) Binds(site Site, fset *token.FileSet) bool {
	isExpectation := u.Kind > Show
	return !u.InTest || InTest(fset, site.Pos) && !isExpectation
}

// Hash is the same for uses that need not be told apart.
func (u Use) Hash() uint64 {
	h := mixString(mixString(Mix(u.Text.id, uint64(u.Kind)), string(u.Place)), u.Key)
	if u.InTest {
		h++
	}
	if u.Kind == Sink {
		h = Mix(h, uint64(u.Site.Pos))
	}
	return h
}

// SiteUses holds, for each site itself, a bit for each kind of use.
type SiteUses map[Site]uint32

// Add records a use of a site's text.
func (s SiteUses) Add(site Site, kind UseKind) { s[site.Itself()] |= 1 << kind }

// Has reports whether a site's text has a use of the kind.
func (s SiteUses) Has(site Site, kind UseKind) bool { return s[site.Itself()]&(1<<kind) != 0 }

// HasOnly reports whether a site's text has no use of another kind, but for those that only fixes ask about.
func (s SiteUses) HasOnly(site Site, kinds ...UseKind) bool {
	others := s[site.Itself()] & (1<<Measure - 1)
	for _, kind := range kinds {
		others &^= 1 << kind
	}
	return others == 0
}
