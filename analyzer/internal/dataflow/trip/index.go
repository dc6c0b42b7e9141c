package trip

import (
	"go/token"
	"maps"
	"slices"
	"sync"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/variant"
)

// An Index holds the trips of a package, and all else that becomes of the text of each site.
type Index struct {
	Trips []*Trip
	// MiddlewareKeys are those of the values of a request that some code checks before it calls the next handler.
	MiddlewareKeys map[string]bool

	fset     *token.FileSet
	bySite   map[term.Site][]*Trip
	others   term.SiteUses
	compound map[variant.Operand]bool // and whether it is a route
	operands map[variant.Operand][]*Trip
	answers  map[asked][]*Trip
	variants map[uint64][]variant.Variant // by the ID of a text
	secrets  func() map[string]bool

	unfollowed []term.Use
	sideTrips  []*Trip // of those, once they are asked for
}

// NewIndex works out the trips of the uses.
func NewIndex(uses, sideUses []term.Use, others term.SiteUses, fset *token.FileSet) *Index {
	x := &Index{
		fset: fset, others: others, unfollowed: sideUses, variants: map[uint64][]variant.Variant{},
		bySite: map[term.Site][]*Trip{}, compound: map[variant.Operand]bool{}, operands: map[variant.Operand][]*Trip{}, answers: map[asked][]*Trip{},
	}
	x.secrets = sync.OnceValue(x.findSecrets)
	for i := range uses {
		x.add(&uses[i])
	}
	markRestsOfURLs(x.Trips)
	return x
}

func (x *Index) add(use *term.Use) {
	followed := map[term.Site]bool{}
	for _, t := range tripsOf(use, x.expand) {
		x.Trips = append(x.Trips, t)
		for _, operand := range t.Operands() {
			x.operands[operand.Itself()] = append(x.operands[operand.Itself()], t)
		}
		for _, site := range append(t.Sites(), t.Operand.Site) {
			if site = site.Itself(); site.Pos.IsValid() {
				followed[site] = true
				x.bySite[site] = append(x.bySite[site], t)
			}
		}
	}
	if use.Kind == term.Formatted {
		x.note(use, formatOf(use.Text), term.Formatted, nil)
	} else {
		x.note(use, use.Text, term.Inspect, followed)
	}
}

// note records a use of each site in t that is not followed. An operand always is.
func (x *Index) note(use *term.Use, t *term.Term, how term.UseKind, followed map[term.Site]bool) {
	t.Walk(func(t *term.Term) bool {
		switch {
		case t.Form == term.Format && t.Args[0].Site != nil:
			x.others.Add(*t.Args[0].Site, term.Formatted)
		case t.Site == nil, t.Form == term.Placed, t.Form == term.Format:
		case !followed[t.Site.Itself()] && use.Binds(*t.Site, x.fset):
			x.others.Add(*t.Site, how)
		}
		return t.Has(term.HasLocal)
	})
}

// expand works once for a text, which many functions may return or hand on.
func (x *Index) expand(t *term.Term) []variant.Variant {
	variants, isKnown := x.variants[t.ID()]
	if !isKnown {
		variants = variant.Expand(t)
		x.variants[t.ID()] = variants
		for _, v := range variants {
			x.noteCompounds(v)
		}
	}
	return variants
}

func (x *Index) noteCompounds(v variant.Variant) {
	for _, piece := range v.Pieces {
		for _, operand := range piece.Within {
			x.compound[operand.Itself()] = x.compound[operand.Itself()] || operand.IsRoute
		}
	}
}

// IsCompound reports whether an operand is at times more than the one value that a trip through it shows.
func (x *Index) IsCompound(operand variant.Operand) bool {
	_, isCompound := x.compound[operand.Itself()]
	return isCompound
}

// IsRoute reports whether some code builds a path or query, and passes that as an operand.
func (x *Index) IsRoute(operand variant.Operand) bool { return x.compound[operand.Itself()] }

// Routes returns those operands.
func (x *Index) Routes() []variant.Operand {
	return slices.DeleteFunc(slices.Collect(maps.Keys(x.compound)), func(o variant.Operand) bool { return !x.compound[o] })
}

// InOperand returns the trips of the pieces that an operand holds, or begins with.
func (x *Index) InOperand(operand variant.Operand) []*Trip { return x.operands[operand.Itself()] }

// Through returns the trips that pass a site.
func (x *Index) Through(site term.Site) []*Trip { return x.bySite[site.Itself()] }

// A Question picks some of the trips through a site. A helper has a trip for each
// of its callers, and each of those asks about all, so the answers are kept.
type Question struct {
	Picks func(t *Trip, site term.Site) bool
}

type asked struct {
	question *Question
	site     term.Site
}

// Ask returns the trips through a site that a question picks. The zero site stands for the whole package.
func (x *Index) Ask(question *Question, site term.Site) []*Trip {
	key := asked{question, site.Itself()}
	picked, known := x.answers[key]
	if !known {
		trips := x.Trips
		if site != (term.Site{}) {
			trips = x.Through(site)
		}
		picked = slices.DeleteFunc(slices.Clone(trips), func(t *Trip) bool { return !question.Picks(t, key.site) })
		x.answers[key] = picked
	}
	return picked
}

// Any reports whether a question picks any trip through a site.
func (x *Index) Any(question *Question, site term.Site) bool { return len(x.Ask(question, site)) > 0 }

// IsUsed reports whether the text of a site has a use of the kind that is not a trip.
func (x *Index) IsUsed(site term.Site, how term.UseKind) bool { return x.others.Has(site, how) }

// IsOnlyUsed reports whether, besides its trips, the text of a site has no use of another kind that could bear on a finding.
func (x *Index) IsOnlyUsed(site term.Site, kinds ...term.UseKind) bool {
	return x.others.HasOnly(site, kinds...)
}

// InTest reports whether a site is in a test file.
func (x *Index) InTest(site term.Site) bool { return term.InTest(x.fset, site.Pos) }

// Binds reports whether a trip has a say in what is wrong at a site, and in what may change there.
func (x *Index) Binds(t *Trip, site term.Site) bool { return t.Use.Binds(site, x.fset) }
