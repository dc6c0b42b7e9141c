package trip

import (
	"go/token"
	"slices"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/text"
)

// An Atlas holds the trips of a package, and all else that becomes of the text of each site.
type Atlas struct {
	Trips  []*Trip
	bySite map[text.Site][]*Trip
	others text.SiteUses
	fset   *token.FileSet
	parsed map[rootIn]bool
}

// A rootIn is a value within one function.
type rootIn struct {
	fn   token.Pos
	root uint64
}

// NewAtlas works out the trips of the uses.
func NewAtlas(uses []text.Use, others text.SiteUses, fset *token.FileSet) *Atlas {
	a := &Atlas{bySite: map[text.Site][]*Trip{}, others: others, fset: fset, parsed: map[rootIn]bool{}}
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
	for _, t := range tripsOf(use) {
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

// IsAccounted reports whether the trips through a site are all that becomes of its text,
// logs and harmless kinds of use aside.
func (a *Atlas) IsAccounted(site text.Site, harmless ...text.UseKind) bool {
	return a.others.HasOnly(site, append(harmless, text.Show)...)
}

// IsOnlyLookedAt reports whether the text of a site has uses besides its trips, all of them logs and tests.
func (a *Atlas) IsOnlyLookedAt(site text.Site) bool {
	return !a.others.HasOnly(site) && a.others.HasOnly(site, text.Show, text.Check)
}

// IsCredible reports whether t can be taken for a trip into a URL. Where only
// its literals suggest that, nothing else that is known of the site may say otherwise.
func (a *Atlas) IsCredible(t *Trip, site text.Site) bool {
	if t.IsCertain() {
		return true
	}
	return !a.IsUsed(site, text.Identify) && (t.Carried || !slices.ContainsFunc(a.Through(site), func(other *Trip) bool {
		return other.Use.Kind == text.Take && other.Place != "" && other.Use.Site.Origin() != site.Origin()
	}))
}
