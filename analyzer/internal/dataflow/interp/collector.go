package interp

import (
	"go/token"

	"golang.org/x/tools/go/analysis"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/variant"
	"github.com/urlencvet/urlencvet/internal/outcome"
)

// A collector keeps what becomes of text, in a Result.
type collector struct {
	fset     *token.FileSet
	result   *Result
	sideUses map[uint64]bool // the hashes of Result.SideUses
	// isDependency is set if no bare value is ever listed in the package.
	isDependency bool
}

func newCollector(pass *analysis.Pass, result *Result) *collector {
	return &collector{pass.Fset, result, map[uint64]bool{}, outcome.IsDownloaded(pass)}
}

// Bounds on the values that are still judged, and that are so much as walked.
const (
	maxJudged = 2 * term.MaxSize
	maxWalked = 20 * term.MaxSize
)

// open are the traits of a value that is, or may turn out to be, something that a rule could object to.
const open = term.HasParam | term.HasShared | term.Notable

// matters reports whether a rule could come to care about a use.
func (c *collector) matters(u term.Use) bool {
	switch {
	case u.Text.Form == term.Never:
		return false
	case u.Kind == term.Sink, u.Kind == term.Store, u.Kind == term.Execute: // a template may call an escaper itself
		return true
	case u.Kind == term.Formatted:
		format := u.Text.Unguarded().Args[0]
		return format.Has(open|term.HasOperand) || format.Contains(func(t *term.Term) bool { return t.Form == term.Const && variant.HasEscapeLike(t.Str) })
	case !u.Kind.IsFollowed():
		return u.Text.Has(open | term.HasLocal)
	case u.Kind.Exposes(), u.Kind == term.Flush, u.Kind == term.Invoke:
		return u.Text.Has(open|term.HasHeld) || !c.isDependency && u.Text.Has(term.HasSyntax|term.HasOperand)
	}
	return u.Text.Has(open)
}

// add takes a use of one text that has nothing left to be filled in.
func (c *collector) add(u term.Use) {
	// A dependency is judged only so that importers do not report its faults again, and those have a site.
	isIdle := c.isDependency && !u.Text.Has(term.Notable)
	if isIdle || u.Text.Size() > maxJudged {
		c.noteSites(u)
	} else {
		c.result.Uses = append(c.result.Uses, u)
	}
}

// addSideUse keeps a use that is not followed, if its text may be spelled as that of a URL is.
func (c *collector) addSideUse(u term.Use) {
	isSpelled := u.Text.Has(term.Notable) || u.Kind == term.Mask
	isJudgedAlready := u.Loss == term.Overflow && u.Kind == term.Inspect // see giveUp
	if u.Kind.IsFollowed() || isJudgedAlready || u.Text.Size() > term.MaxSize || !isSpelled {
		return
	}
	if hash := term.Mix(u.Hash(), uint64(u.Func)+uint64(u.Site.Pos)); !c.sideUses[hash] {
		c.sideUses[hash], c.result.SideUses = true, append(c.result.SideUses, u)
	}
}

// noteSites records a use that is not followed for the sites in its text.
func (c *collector) noteSites(u term.Use) { c.note(u, func(term.Use) {}) }

// note is noteSites that also passes on the parts of the text that are not known yet.
func (c *collector) note(u term.Use, later func(term.Use)) {
	u.Text.Walk(func(t *term.Term) bool {
		if t.Site != nil && t.Site.Pos.IsValid() && u.Binds(*t.Site, c.fset) {
			c.result.Others.Add(*t.Site, u.Kind)
		}
		switch t.Form {
		case term.Func:
			for _, result := range t.Body.Results {
				c.noteSites(u.Of(result))
			}
		case term.Select:
			for _, fallback := range t.Args[1:] {
				c.note(u.Of(fallback), later)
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
