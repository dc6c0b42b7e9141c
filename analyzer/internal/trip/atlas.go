package trip

import (
	"go/token"
	"slices"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/text"
)

// An Atlas holds the trips of a package, and all else that becomes of the text of each site.
type Atlas struct {
	Trips    []*Trip
	bySite   map[text.Site][]*Trip
	others   text.SiteUses
	fset     *token.FileSet
	parsed   map[rootIn]bool
	compound map[text.Operand]bool

	unfollowed []text.Use
	asides     []*Trip // of those, once they are asked for
}

// A rootIn is a value within one function.
type rootIn struct {
	fn   token.Pos
	root uint64
}

// NewAtlas works out the trips of the uses.
func NewAtlas(uses, asides []text.Use, others text.SiteUses, fset *token.FileSet) *Atlas {
	a := &Atlas{bySite: map[text.Site][]*Trip{}, others: others, fset: fset, unfollowed: asides, parsed: map[rootIn]bool{}, compound: map[text.Operand]bool{}}
	for i := range uses {
		a.add(&uses[i])
	}
	for _, t := range a.Trips {
		a.inheritState(t)
	}
	return a
}

func (a *Atlas) add(use *text.Use) {
	followed := map[text.Site]bool{}
	for _, t := range a.tripsOf(use) {
		a.Trips = append(a.Trips, t)
		for _, site := range append(t.Sites(), t.Operand.Site) {
			if site = site.Origin(); site.Pos.IsValid() {
				followed[site] = true
				a.bySite[site] = append(a.bySite[site], t)
			}
		}
		if use.Place == text.URL && t.Before == "" && t.isHalf() {
			a.parsed[rootIn{use.Func, t.Root.Shape()}] = true
		}
	}
	if use.Kind == text.Formatted {
		a.note(use, formatOf(use.Text), text.Formatted, nil)
	} else {
		a.note(use, use.Text, text.Inspect, followed)
	}
}

// note records a use of each site in t that is not followed. An operand always is.
func (a *Atlas) note(use *text.Use, t *text.Term, kind text.UseKind, followed map[text.Site]bool) {
	t.Walk(func(t *text.Term) bool {
		isOperand := t.Kind == text.Placed || t.Kind == text.Format
		if t.Site != nil && !followed[t.Site.Origin()] && !isOperand && use.Binds(*t.Site, a.fset) {
			a.others.Add(*t.Site, kind)
		}
		if t.Kind == text.Format && t.Args[0].Site != nil {
			a.others.Add(*t.Args[0].Site, text.Formatted)
		}
		return t.Has(text.HasLocal)
	})
}

// isHalf reports whether the piece is an unknown text that was cut at a separator with a slash.
func (t *Trip) isHalf() bool {
	if t.Root.Kind != text.Unknown || len(t.Steps) == 0 {
		return false
	}
	cut := t.Steps[0]
	return cut.Op.Cuts() && len(cut.Operand) > 1 && strings.Contains(cut.Operand, "/")
}

// inheritState takes the rest of a text to be escaped if its beginning is parsed as a URL.
func (a *Atlas) inheritState(t *Trip) {
	if t.isHalf() && t.Steps[0].Op == text.After && a.parsed[rootIn{t.Use.Func, t.Root.Shape()}] && t.Use.State == text.Raw {
		t.Root = text.NewSource(text.Escaped, text.Path, &text.Site{Name: "the rest of a URL", Pos: t.Use.Site.Pos}, 0)
		t.Layers = nil
		t.peel()
	}
}

// Through returns the trips that pass a site.
func (a *Atlas) Through(site text.Site) []*Trip { return a.bySite[site.Origin()] }

// IsUsed reports whether the text of a site has a use of the kind that is not a trip.
func (a *Atlas) IsUsed(site text.Site, kind text.UseKind) bool { return a.others.Has(site, kind) }

func (a *Atlas) noteCompounds(run text.Run) {
	for _, piece := range run.Pieces {
		for _, operand := range piece.Within {
			a.compound[operand.Origin()] = true
		}
	}
}

// IsCompound reports whether an operand is at times more than the one value that a trip through it shows.
func (a *Atlas) IsCompound(operand text.Operand) bool { return a.compound[operand.Origin()] }

// IsOnlyLookedAt reports whether the text of a site has uses besides its trips, all of them logs and tests.
func (a *Atlas) IsOnlyLookedAt(site text.Site) bool {
	return (a.IsUsed(site, text.Show) || a.IsUsed(site, text.Check)) &&
		a.others.HasOnly(site, text.Show, text.Check, text.Measure, text.Seek, text.Mask, text.Stash, text.Excluded)
}

// IsCredible reports whether t can be taken for a trip into a URL. Where only
// its literals suggest that, nothing else that is known of the site may say otherwise.
func (a *Atlas) IsCredible(t *Trip, site text.Site) bool {
	if t.IsCertain() {
		return true
	}
	return !a.IsUsed(site, text.Identify) && !a.IsUsed(site, text.Sign) && (t.Carried || !slices.ContainsFunc(a.Through(site), func(other *Trip) bool {
		return other.Use.Kind == text.Take && other.Place != "" && other.Use.Site.Origin() != site.Origin()
	}))
}
