package trip

import (
	"go/token"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/variant"
)

// markSiblings notes, for each argument, the escaper that another function of its file gives one of the same name:
//
//	func Get(name string)    { http.Get(base + url.PathEscape(name)) }
//	func Exists(name string) { http.Head(base + name) }
func markSiblings(trips []*Trip, fset *token.FileSet) {
	type parameter struct {
		file *token.File
		name string
	}
	of := func(t *Trip) parameter { return parameter{fset.File(t.Use.Func), t.Root.Str} }
	escaped := map[parameter]*Trip{}
	for _, t := range trips {
		if t.isWholeArgument() && t.isEscapedHere() {
			escaped[of(t)] = t
		}
	}
	for _, t := range trips {
		if !t.isWholeArgument() {
			continue
		}
		if sibling := escaped[of(t)]; sibling != nil && sibling.Use.Func != t.Use.Func {
			t.EscapedBy = sibling.Layers[0].Site
		}
	}
}

// isWholeArgument reports whether the piece is all of an argument. Of the parts of "account:kind:name", only one may need an escaper.
func (t *Trip) isWholeArgument() bool {
	return t.Root.IsArgument() && !t.Passes(func(s variant.Step) bool { return s.Op.Cuts() })
}

// isEscapedHere reports whether this package gives the piece, and nothing else, to an escaper.
func (t *Trip) isEscapedHere() bool {
	isEscaped := len(t.Layers) == 1 && isEscapedValue(t.Piece) && !t.IsEscapedByAPI()
	return isEscaped && t.IsAloneIn(t.Layers[0]) && !t.Layers[0].Site.IsImported()
}
