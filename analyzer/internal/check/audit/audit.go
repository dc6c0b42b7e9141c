// Package audit ranks the bare values for which nothing is proven, by how likely they are to break a URL.
//
// All that is here is a guess. None of it makes a default finding.
package audit

import (
	"go/token"
	"strconv"
	"strings"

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
	IsPath  bool     // its slashes are taken to be meant
}

// A Ranker ranks the values of one package.
type Ranker struct {
	fset    *token.FileSet
	escaped map[parameter]term.Site
}

// A parameter is a value of some name, in any function of a file.
type parameter struct {
	file *token.File
	name string
}

// New returns the ranker for the trips of a package.
func New(trips []*trip.Trip, fset *token.FileSet) *Ranker {
	r := &Ranker{fset, map[parameter]term.Site{}}
	for _, t := range trips {
		isEscaped := len(t.Layers) == 1 && trip.IsEscapedValue(t.Piece) && !t.IsEscapedByAPI()
		if isEscaped && t.IsAloneIn(t.Layers[0]) && !t.Layers[0].Site.IsImported() && isWhole(t) {
			r.escaped[r.parameterOf(t)] = t.Layers[0].Site
		}
	}
	return r
}

func (r *Ranker) parameterOf(t *trip.Trip) parameter {
	return parameter{r.fset.File(t.Use.Func), t.Root.Str}
}

// isWhole reports whether the piece is all of a named value. Of the parts of "account:kind:name", only one may need an escaper.
func isWhole(t *trip.Trip) bool {
	return t.Root.Form == term.Unknown && t.Root.Str != "" && !t.Passes(func(s variant.Step) bool { return s.Op.Cuts() })
}

// The ranks, the likeliest first. Each has two doubts, since a query or userinfo breaks on more bytes than a path does.
const (
	shown    = iota // by where it comes from, a key, or a name that leaves little doubt
	freeText        // by its name
	unknown
	tame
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
	name, state := t.Root.Str, t.State()
	key := place.KeyBefore(t.Preceding)
	keyed, named := underKey(key), namedSo(name)
	escaper, isEscapedElsewhere := r.escaped[r.parameterOf(t)]
	switch {
	case state.Coding == term.Raw: // "/users/" + r.PathValue("name"), in a redirect
		return shown, Guess{Reason: "decoded text from " + state.Site.String(), IsPath: state.IsAddress()}
	case t.Root.Origin == term.Posted: // json.NewDecoder(r.Body).Decode(&form)
		return shown, Guess{Reason: "from the body of a request"}
	case t.Root.Form == term.Source: // r.Header.Get("X-Tenant")
		return shown, Guess{Reason: "text from " + t.Root.Site.String()}
	case t.Passes(func(s variant.Step) bool { return s.Op == term.NamesFile }): // filepath.Base(local)
		return shown, fileName.guess("since it passes package filepath")
	case keyed != nil && t.Place.PlusIsSpace(): // "/find?q=" + words
		return shown, keyed.guess("by its key " + strconv.Quote(key))
	case named != nil: // func Stat(objectKey string)
		return shown, named.guess("by its name")
	case t.Root.Origin == term.Answered:
		return tame, Guess{Reason: "which a server issued"}
	case tameWords.Ends(name):
		return tame, Guess{Reason: "taken for an id or token by its name"}
	case isEscapedElsewhere && isWhole(t) && len(name) > len("id"):
		return shown, Guess{Reason: "which this file also gives to " + escaper.String()}
	case textWords.In(name):
		return freeText, Guess{Reason: "taken for free text by its name"}
	case t.IsBesideEscaped:
		return freeText, Guess{Reason: "beside a value that is escaped"}
	}
	return unknown, Guess{Reason: "of unknown origin"}
}

// BringsItsSlash reports whether a value that follows a base is taken for the path of a file, and not for a route: base + filePath.
func BringsItsSlash(t *trip.Trip) bool {
	return namedSo(t.Root.Str) != nil && strings.HasSuffix(strings.ToLower(t.Root.Str), "path")
}
