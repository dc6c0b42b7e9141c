package interp

import (
	"go/token"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/variant"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/kind"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
)

// A ledger keeps what becomes of text, in a Result.
type ledger struct {
	fset     *token.FileSet
	options  Options
	result   *Result
	sideUses map[uint64]bool // the hashes of Result.SideUses
	bare     []term.Use      // the sinks of which only the name of an argument can tell anything
}

func newLedger(fset *token.FileSet, options Options, result *Result) *ledger {
	return &ledger{fset: fset, options: options, result: result, sideUses: map[uint64]bool{}}
}

// Bounds on the values that are still judged, and that are so much as walked.
const (
	maxJudged = 2 * term.MaxSize
	maxWalked = 20 * term.MaxSize
)

// open are the traits of a value that is, or may turn out to be, something that a rule could object to.
const open = term.HasParam | term.HasShared | term.Notable

// matters reports whether a rule could come to care about a use.
func (l *ledger) matters(u term.Use) bool {
	switch {
	case u.Text.Form == term.Never:
		return false
	case u.Kind == term.Sink, u.Kind == term.Store, u.Kind == term.Execute: // a template may call an escaper itself
		return true
	case u.Kind == term.Formatted:
		format := u.Text.Unguarded().Args[0]
		return format.Has(open) || format.Contains(func(t *term.Term) bool { return t.Form == term.Const && variant.HasEscapeLike(t.Str) })
	case !u.Kind.IsFollowed():
		return u.Text.Has(open | term.HasLocal)
	case u.Kind.Exposes(), u.Kind == term.Flush:
		return u.Text.Has(open|term.HasHeld) || l.options.Routes && u.Text.Has(term.HasSyntax)
	}
	return u.Text.Has(open)
}

// add takes a use of one text that has nothing left to be filled in.
func (l *ledger) add(u term.Use) {
	switch {
	case u.Text.Size() > maxJudged:
		l.noteSites(u)
	case l.isJudgeable(u):
		l.result.Uses = append(l.result.Uses, u)
	case u.Kind == term.Sink && u.Text.Contains((*term.Term).IsArgument):
		l.bare = append(l.bare, u)
	default:
		l.leaveIdle(u)
	}
}

func (l *ledger) leaveIdle(u term.Use) {
	if l.noteSites(u); l.options.Explains {
		l.result.Idle = append(l.result.Idle, u)
	}
}

// addBare takes the sinks with an argument whose name shows its kind, or is that of one that the package escapes.
func (l *ledger) addBare() {
	escaped := l.escapedArguments()
	isTelling := func(t *term.Term) bool {
		return t.IsArgument() && (escaped[t.Str] || kind.OfParameter(t.Str) != kind.Unknown)
	}
	for _, u := range l.bare {
		if u.Text.Contains(isTelling) {
			l.result.Uses = append(l.result.Uses, u)
		} else {
			l.leaveIdle(u)
		}
	}
}

// escapedArguments returns the names of the arguments that stand in a text with an escaper.
func (l *ledger) escapedArguments() map[string]bool {
	names := map[string]bool{}
	for _, u := range l.result.Uses {
		u.Text.Walk(func(t *term.Term) bool {
			if t.IsArgument() {
				names[t.Str] = true
			}
			return u.Text.Has(term.HasEscape)
		})
	}
	return names
}

// isJudgeable reports whether a rule could object to a use. Most cannot, and need not be expanded.
func (l *ledger) isJudgeable(u term.Use) bool {
	switch {
	case l.options.Routes, u.Kind == term.Decode, u.Kind == term.Formatted:
		return true
	case u.Kind == term.Sink:
		return u.Text.Has(term.Notable) || u.Text.Contains(mayBeBrokenOrEscaped)
	}
	return u.Text.Contains(suggestsURL)
}

// mayBeBrokenOrEscaped reports whether t is a constant with a percent sign or space, or text that is cut out of another.
func mayBeBrokenOrEscaped(t *term.Term) bool {
	return t.Form == term.Const && t.Site != nil || t.Op.Cuts()
}

func suggestsURL(t *term.Term) bool {
	switch t.Form {
	case term.Const:
		return place.MayBeShownBy(t.Str)
	case term.Replace: // it may be an escaper
		return t.Args[1].Has(term.HasSyntax | term.Notable)
	}
	return t.Form == term.Escape || t.Form == term.Unescape || t.Form == term.Render || t.State == term.Escaped
}

// addSideUse keeps a use that is not followed, if its text may be spelled as that of a URL is.
func (l *ledger) addSideUse(u term.Use) {
	isSpelled := u.Text.Has(term.Notable) || u.Kind == term.Mask
	isJudgedAlready := u.Loss == term.Overflow && u.Kind == term.Inspect // see giveUp
	if u.Kind.IsFollowed() || isJudgedAlready || u.Text.Size() > term.MaxSize || !isSpelled {
		return
	}
	if hash := term.Mix(u.Hash(), uint64(u.Func)+uint64(u.Site.Pos)); !l.sideUses[hash] {
		l.sideUses[hash], l.result.SideUses = true, append(l.result.SideUses, u)
	}
}

// noteSites records a use that is not followed for the sites in its text.
func (l *ledger) noteSites(u term.Use) { l.note(u, func(term.Use) {}) }

// note is noteSites that also passes on the parts of the text that are not known yet.
func (l *ledger) note(u term.Use, later func(term.Use)) {
	u.Text.Walk(func(t *term.Term) bool {
		if t.Site != nil && t.Site.Pos.IsValid() && u.Binds(*t.Site, l.fset) {
			l.result.Others.Add(*t.Site, u.Kind)
		}
		switch t.Form {
		case term.Func:
			for _, result := range t.Body.Results {
				l.noteSites(u.Of(result))
			}
		case term.Select:
			for _, fallback := range t.Args[1:] {
				l.note(u.Of(fallback), later)
			}
			if t = t.Bare(); !u.Kind.IsFollowed() {
				t = t.Outermost()
			}
		}
		if t.IsSymbolic() && !t.IsOversized() {
			later(u.Of(t))
			return false
		}
		return t.Has(open | term.HasLocal)
	})
}
