package text

import (
	"go/token"
	"slices"
	"strings"
)

// A Site is a call, field access or operator that a finding can name.
type Site struct {
	Name  string    `json:"n,omitempty"` // as a message shows it, such as url.QueryEscape
	In    string    `json:"i,omitempty"` // the function of another package that holds it
	Quiet string    `json:"q,omitempty"` // rules that its own package reported or ignored there
	Pos   token.Pos `json:"-"`           // itself, or with In the call that leads to it
	Via   token.Pos `json:"-"`           // the call of the helper that holds it
}

// Origin returns the site whichever way it was reached.
func (s Site) Origin() Site {
	s.Via = token.NoPos
	return s
}

// A UseKind says what becomes of a value.
type UseKind uint8

// The kinds of use.
const (
	Leave     UseKind = iota // it goes to code out of sight
	Return                   // it is a result or field that other packages can read
	Take                     // an API takes it as text of State for Place
	Decode                   // it is the result of a decoder
	Formatted                // it is the result of a printf format
	Flush                    // it is a URL or Values, and its slots are written out
	Store                    // it is stored in the field or variable Key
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

// IsForFixes reports whether the use can forbid a fix, but says nothing of a finding.
func (k UseKind) IsForFixes() bool { return k >= Measure }

// A Use is something that a function does with a value.
type Use struct {
	Kind   UseKind   `json:"k,omitempty"`
	Text   *Term     `json:"t"`
	State  State     `json:"s,omitempty"`
	Place  Place     `json:"p,omitempty"`
	Site   Site      `json:"w,omitzero"`
	IsForm bool      `json:"f,omitempty"` // it is a body whose content type says that it is a form
	Key    string    `json:"-"`           // the field or variable of a Store, or the query key of a Take
	InTest bool      `json:"-"`
	Func   token.Pos `json:"-"` // the function in which it was settled
}

// Of returns the same use of another value.
func (u Use) Of(t *Term) Use {
	u.Text = t
	return u
}

// NeedsScheme reports whether the text is a URL that is fetched, and so cannot be relative.
func (u Use) NeedsScheme() bool {
	name := u.Site.Name
	return u.Place == URL && strings.HasPrefix(name, "http.") && !strings.Contains(name, "Redirect") && !strings.Contains(name, "Header")
}

// IsReadByNetURL reports whether the URL is parsed by net/url, which ends the password at the last "@".
func (u Use) IsReadByNetURL() bool {
	return strings.HasPrefix(u.Site.Name, "url.") || strings.HasPrefix(u.Site.Name, "pq.")
}

// Binds reports whether the use has a say in what may change at a site.
// Neither what a test does with the program's text, nor what it expects, is a reason to keep a bug.
func (u Use) Binds(site Site, fset *token.FileSet) bool {
	return !u.InTest || InTest(fset, site.Pos) && u.Kind <= Show
}

// Hash is the same for uses that need not be told apart.
func (u Use) Hash() uint64 {
	h := mixString(mixString(Mix(u.Text.id, uint64(u.Kind)), string(u.Place)), u.Key)
	if u.InTest {
		h++
	}
	if u.Kind == Take {
		h = Mix(h, uint64(u.Site.Pos))
	}
	return h
}

// A Summary is what a function does, in terms of its parameters.
// The receiver is the first of those, and free variables follow the last.
type Summary struct {
	Results []*Term  `json:"r,omitempty"`
	Effects []Effect `json:"e,omitempty"`
	Uses    []Use    `json:"u,omitempty"`
	Reached bool     `json:"-"` // a call has taken over Uses
}

// An Effect is what a parameter points to when the function returns.
type Effect struct {
	Param int   `json:"p,omitempty"`
	Value *Term `json:"v"`
}

// Produces reports whether a call gives its caller text that a rule could object to.
func (s *Summary) Produces() bool {
	notable := func(t *Term) bool { return t.Has(Notable | HasHeld) }
	return slices.ContainsFunc(s.Results, notable) || slices.ContainsFunc(s.Effects, func(e Effect) bool { return notable(e.Value) })
}

// Consumes reports whether a call puts an argument in a URL, or decodes it.
func (s *Summary) Consumes() bool {
	return slices.ContainsFunc(s.Uses, func(u Use) bool { return u.Kind == Take || u.Kind == Decode || u.Text.Has(HasHeld) })
}

// IsTelling reports whether the summary says more than that nothing is known.
func (s *Summary) IsTelling() bool {
	return len(s.Effects) > 0 ||
		slices.ContainsFunc(s.Results, func(t *Term) bool { return t.Kind != Unknown }) ||
		slices.ContainsFunc(s.Uses, func(u Use) bool {
			return u.Kind != Leave && u.Kind != Inspect && !u.Kind.IsForFixes() || u.Text.Has(Notable|HasSyntax)
		})
}

// Map returns the summary with f applied to each of its terms.
func (s *Summary) Map(f func(*Term) *Term) *Summary {
	mapped := &Summary{}
	for _, result := range s.Results {
		mapped.Results = append(mapped.Results, f(result))
	}
	for _, e := range s.Effects {
		mapped.Effects = append(mapped.Effects, Effect{e.Param, f(e.Value)})
	}
	for _, u := range s.Uses {
		mapped.Uses = append(mapped.Uses, u.Of(f(u.Text)))
	}
	return mapped
}

// traits returns what a function value has, besides the traits of its free variables.
func (s *Summary) traits() Traits {
	if s.Produces() || s.Consumes() {
		return Notable
	}
	return 0
}

// LoseTrackOf records that it is not known what becomes of the parameters in t.
func (s *Summary) LoseTrackOf(t *Term) {
	t.Walk(func(t *Term) bool {
		if t.Kind == Param && !slices.ContainsFunc(s.Uses, func(u Use) bool { return u.Kind == Inspect && u.Text.id == t.id }) {
			s.Uses = append(s.Uses, Use{Kind: Inspect, Text: t})
		}
		return t.Has(HasParam)
	})
}

// SiteUses holds, for the origin of each site, a bit for each kind of use.
type SiteUses map[Site]uint32

// Add records a use of a site's text.
func (s SiteUses) Add(site Site, kind UseKind) { s[site.Origin()] |= 1 << kind }

// Has reports whether a site's text has a use of the kind.
func (s SiteUses) Has(site Site, kind UseKind) bool { return s[site.Origin()]&(1<<kind) != 0 }

// HasOnly reports whether a site's text has no use of another kind.
func (s SiteUses) HasOnly(site Site, kinds ...UseKind) bool {
	others := s[site.Origin()]
	for _, kind := range kinds {
		others &^= 1 << kind
	}
	return others == 0
}

// InTest reports whether pos is in a test file.
func InTest(fset *token.FileSet, pos token.Pos) bool {
	file := fset.File(pos)
	return file != nil && strings.HasSuffix(file.Name(), "_test.go")
}
