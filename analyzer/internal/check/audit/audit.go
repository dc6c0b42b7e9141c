// Package audit ranks the bare values for which nothing is proven, by how likely they are to break a URL.
//
// All that is here is a guess. None of it makes a default finding.
package audit

import (
	"go/token"
	"go/types"
	"strconv"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/trip"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/variant"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
)

// A Guess is what a bare value is taken for.
type Guess struct {
	Doubt   int      // its rank, from 1 for the likeliest to be a bug
	Reason  string   // in a few words, which can follow the value's name
	Samples []string // values like it that need an escaper, if any come to mind
}

// A Ranker ranks the values of one package.
type Ranker struct {
	escaped  map[string]bool        // the names of the values that are
	names    map[*term.Use][]string // of the values in each text
	uncalled map[token.Pos]bool
}

// New returns the ranker for the trips of a package.
func New(pass *analysis.Pass, trips []*trip.Trip) *Ranker {
	r := &Ranker{map[string]bool{}, map[*term.Use][]string{}, uncalledIn(pass)}
	for _, t := range trips {
		isEscaped := len(t.Layers) == 1 && trip.IsEscapedValue(t.Piece) && !t.IsEscapedByAPI()
		if isEscaped && t.IsAloneIn(t.Layers[0]) && !t.Layers[0].Site.IsImported() && isWhole(t) {
			r.escaped[strings.ToLower(t.Root.Str)] = true
		}
		if t.Root.Form == term.Unknown {
			r.names[t.Use] = append(r.names[t.Use], t.Root.Str)
		}
	}
	return r
}

// uncalledIn returns the functions that nothing mentions, and no other package can.
func uncalledIn(pass *analysis.Pass) map[token.Pos]bool {
	uncalled := map[token.Pos]bool{}
	for _, name := range pass.Pkg.Scope().Names() {
		fn, isFunc := pass.Pkg.Scope().Lookup(name).(*types.Func)
		if isFunc && name != "main" && (!fn.Exported() || pass.Pkg.Name() == "main") {
			uncalled[fn.Pos()] = true
		}
	}
	for _, obj := range pass.TypesInfo.Uses {
		delete(uncalled, obj.Pos())
	}
	return uncalled
}

// isWhole reports whether the piece is all of a named value. Of the parts of "account:kind:name", only one may need an escaper.
func isWhole(t *trip.Trip) bool {
	return t.Root.Form == term.Unknown && t.Root.Str != "" && !t.Passes(func(s variant.Step) bool { return s.Op.Cuts() })
}

// The ranks, the likeliest first. Each has two doubts, since a query or userinfo breaks on more bytes than a path does.
const (
	shown    = iota // by where it comes from, a key, or a name that leaves little doubt
	hinted          // by what the code does with it or beside it
	resource        // the name of something, which its owner chose
	unknown
	tame
	ranks
)

// The doubts of what is listed with the likeliest values, and after all of them.
const (
	FirstDoubt = 1
	LastDoubt  = 2*ranks + 1
)

// Rank returns what the value of t is taken for.
func (r *Ranker) Rank(t *trip.Trip) Guess {
	rank, guess := r.signOf(t)
	guess.Doubt = 2*rank + 1
	if t.Place.Part() == place.Path {
		guess.Doubt++
	}
	return guess
}

func (r *Ranker) signOf(t *trip.Trip) (rank int, guess Guess) {
	name, state := nameOf(t), t.State()
	key := place.KeyBefore(t.Preceding)
	keyed, named := underKey(key), namedSo(name)
	switch {
	case r.uncalled[t.Use.Func]:
		return tame, Guess{Reason: "in unused code"}
	case tameWords.Ends(name) && named == nil && t.Root.Origin != term.Requested && t.Root.Origin != term.Posted:
		return tame, Guess{Reason: "named like an id or token"}
	case state.Coding == term.Raw: // "/users/" + r.PathValue("name"), in a redirect
		return shown, Guess{Reason: "decoded text from " + state.Site.String()}
	case t.Root.Origin == term.Posted: // json.NewDecoder(r.Body).Decode(&form)
		return shown, Guess{Reason: "from a request's body"}
	case t.Root.Form == term.Source && t.Root.Site != nil: // r.Header.Get("X-Tenant")
		return shown, Guess{Reason: "text from " + t.Root.Site.String()}
	case t.Passes(func(s variant.Step) bool { return s.Op == term.NamesFile }): // filepath.Base(local)
		return shown, fileName.guess("from package filepath")
	case t.Passes(variant.Step.AddsEscapes), len(t.Layers) > 0 && !t.IsEscapedByAPI(): // strings.ReplaceAll(role, "/", "%2F")
		return shown, Guess{Reason: "only partly escaped"}
	case keyed != nil && t.Place.PlusIsSpace(): // "/find?q=" + words
		return shown, keyed.guess("under the key " + strconv.Quote(key))
	case named != nil: // func Stat(objectKey string)
		return shown, named.guess("named like " + named.name)
	case t.Root.Origin == term.Answered:
		return tame, Guess{Reason: "from a server's answer"}
	case t.Place.PlusIsSpace() && tameWords.Ends(key):
		return tame, Guess{Reason: "under the key " + strconv.Quote(key)}
	case r.escaped[strings.ToLower(name)] && isWhole(t) && len(name) > len("id"):
		return hinted, Guess{Reason: "escaped elsewhere in this package"}
	case t.IsBesideEscaped:
		return hinted, Guess{Reason: "next to an escaped value"}
	case resourceWords.Ends(name):
		return resource, Guess{Reason: "probably a name that a person chose"}
	}
	return unknown, Guess{Reason: "of unknown origin"}
}

// nameOf returns what the code calls a value, or the key by which it is read.
func nameOf(t *trip.Trip) string {
	if t.Root.Form == term.Source {
		return t.Root.Key
	}
	return t.Root.Str
}
