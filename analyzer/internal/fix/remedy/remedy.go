// Package remedy decides which change mends a finding, whether it is safe, or why there is none.
//
// A change is safe if a value that arrived intact still does, at a receiver
// that follows the standard. It is unsafe if it is right only where the other
// end does what the finding assumes. It is refused if anything in sight depends
// on the code as it is.
package remedy

import (
	"fmt"
	"go/token"
	"iter"
	"path/filepath"
	"slices"
	"sync"

	"golang.org/x/tools/go/analysis"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/trip"
	"github.com/urlencvet/urlencvet/analyzer/internal/fix/edit"
	"github.com/urlencvet/urlencvet/internal/outcome"
)

// An Advisor finds the changes for one package.
type Advisor struct {
	index        *trip.Index
	edit         *edit.Editor
	fset         *token.FileSet
	incomplete   bool // some uses are missing from the index
	isDependency bool // nothing in it is ever edited
	binds        *trip.Question
	objections   map[asked]string

	// What else the package does with URL text. Few packages have a finding, so these wait until they are asked for.
	readers, writers func() []end
	copies           func() map[likeness][]term.Site
	reprinted        func() map[token.Pos]bool
	sideTripsBySite  func() map[term.Site][]*trip.Trip
	mayKeepPlus      func() bool
}

// New returns the advisor for a package.
func New(index *trip.Index, editor *edit.Editor, pass *analysis.Pass, incomplete bool) *Advisor {
	a := &Advisor{index: index, edit: editor, fset: pass.Fset, incomplete: incomplete, isDependency: outcome.IsDownloaded(pass)}
	a.binds, a.objections = &trip.Question{Picks: index.Binds}, map[asked]string{}
	a.readers, a.writers = sync.OnceValue(a.findReaders), sync.OnceValue(a.findWriters)
	a.copies, a.reprinted = sync.OnceValue(a.findCopies), sync.OnceValue(a.findReprints)
	a.sideTripsBySite, a.mayKeepPlus = sync.OnceValue(a.indexSideTrips), sync.OnceValue(a.findPlusKeeper)
	return a
}

const notFollowed = "its text has a use that is not followed"

// obstacles says, for each kind of use that is no trip, why it can stand in the way of a change. The most telling come first.
var obstacles = []struct {
	kind   term.UseKind
	reason string
}{
	{term.Excluded, "a file under another build constraint uses it too"},
	{term.Sign, "its text is also hashed or signed"},
	{term.Identify, "its text also names a file or is a key"},
	{term.Mask, "its text is also replaced in other text"},
	{term.Check, "its text reaches a condition"},
	{term.Compare, "its text reaches a condition"},
	{term.Measure, "its text reaches a condition"},
	{term.Seek, "its text is also compared with other text"},
	{term.Formatted, "its text is also part of a printf format"},
	{term.Show, "its text is also logged or written"},
	{term.Stash, "its text is kept where its readers are not followed"},
	{term.Inspect, notFollowed},
	{term.Leave, notFollowed},
	{term.Return, notFollowed},
	{term.Sink, notFollowed},
	{term.Decode, notFollowed},
	{term.Flush, notFollowed},
}

// obstacle returns why the code at a site must stay as it is, if its text has any use but its trips and harmless ones.
func (a *Advisor) obstacle(site term.Site, harmless ...term.UseKind) string {
	switch {
	case site.In != "":
		return "the call that should change is in " + site.In
	case a.isDependency:
		return "the package is a dependency"
	case a.incomplete:
		return "the package has a value that is too large to follow"
	}
	for _, o := range obstacles {
		if a.index.IsUsed(site, o.kind) && !slices.Contains(harmless, o.kind) {
			return o.reason
		}
	}
	if a.edit.VariesByBuild(site.Pos) {
		return "its function uses text that another build declares for itself"
	}
	return ""
}

// through returns the trips that have a say in what may change at a site. The caller must not change the list.
func (a *Advisor) through(site term.Site) []*trip.Trip {
	if a.isDependency {
		return nil
	}
	return a.index.Ask(a.binds, site)
}

// objection returns the first reason that any of the trips gives.
func objection(trips []*trip.Trip, reason func(*trip.Trip) string) string {
	for _, t := range trips {
		if r := reason(t); r != "" {
			return r
		}
	}
	return ""
}

// objectionAt is objection for the trips through a site. Each caller of a helper asks again, so the answer is kept under a name for the question.
func (a *Advisor) objectionAt(site term.Site, question string, reason func(*trip.Trip) string) string {
	key := asked{site.Itself(), question}
	answer, isKnown := a.objections[key]
	if !isKnown {
		answer = objection(a.through(site), reason)
		a.objections[key] = answer
	}
	return answer
}

type asked struct {
	site     term.Site
	question string
}

// unless returns the reason if a condition does not hold.
func unless(holds bool, reason string) string {
	if holds {
		return ""
	}
	return reason
}

// where names a site's line for a message.
func (a *Advisor) where(site term.Site) string {
	at := a.fset.Position(site.Pos)
	return fmt.Sprintf("%s:%d", filepath.Base(at.Filename), at.Line)
}

// ownTrips yields the trips outside the tests.
func ownTrips(lists ...[]*trip.Trip) iter.Seq[*trip.Trip] {
	return func(yield func(*trip.Trip) bool) {
		for _, t := range slices.Concat(lists...) {
			if !t.Use.InTest && !yield(t) {
				return
			}
		}
	}
}

func (a *Advisor) indexSideTrips() map[term.Site][]*trip.Trip {
	bySite := map[term.Site][]*trip.Trip{}
	for t := range ownTrips(a.index.SideTrips()) {
		for _, site := range t.Sites() {
			bySite[site.Itself()] = append(bySite[site.Itself()], t)
		}
	}
	return bySite
}
