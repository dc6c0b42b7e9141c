package term

import (
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
)

// Traits sum up what a tree holds, so that most trees need no walk.
type Traits uint16

// The traits.
const (
	HasParam    Traits = 1 << iota
	HasShared          // a Shared
	HasGuard           // a Guarded
	HasFresh           // a site that no call has led to yet
	HasHeld            // a Held
	HasLocal           // a site or an identity, which a call has to renew
	Informative        // anything but unknown and zero values
	HasSyntax          // a literal that could be part of a route or query
	HasEscape          // an Escape
	HasLayers          // an Escape of an Escape
	HasOperand         // a Placed
	Notable            // something that a rule could object to
)

// Has reports whether the tree has any of the traits.
func (t *Term) Has(traits Traits) bool { return t.has&traits != 0 }

// ofValues are the traits that a condition does not lend to the value that it guards.
const ofValues = Notable | HasSyntax | Informative | HasEscape | HasLayers | HasOperand

// ownTraits returns what t adds to the traits of its arguments.
func (t *Term) ownTraits() Traits {
	traits := t.formTraits()
	if t.Site != nil {
		traits |= HasLocal
		if !t.Site.Via.IsValid() {
			traits |= HasFresh
		}
	}
	if t.isInformativeLeaf() {
		traits |= Informative
	}
	return traits
}

func (t *Term) isInformativeLeaf() bool {
	switch t.Form {
	case Unknown:
		return t.IsGap()
	case Never:
		return false
	}
	return len(t.Args) == 0 && !t.IsZero()
}

func (t *Term) formTraits() Traits {
	switch t.Form {
	case Param:
		return HasParam
	case Shared:
		return HasShared
	case Placed:
		return HasOperand
	case Guarded:
		return HasGuard
	case Held:
		return HasHeld
	case Unknown:
		return HasLocal
	case Const:
		return literalTraits(t.Str)
	case Func:
		return t.Body.traits()
	case Escape:
		if t.Args[0].Has(HasEscape) {
			return Notable | HasEscape | HasLayers
		}
		return Notable | HasEscape
	case Unescape, Time, Render:
		return Notable
	case Edit:
		return notableIf(t.Site != nil)
	case Source:
		return notableIf(t.Site != nil && t.Place != place.Verbatim)
	case Replace: // strings.ReplaceAll(s, " ", "%20")
		return notableIf(t.Args[1].Contains(func(t *Term) bool { return t.Form == Const && place.IsEscapeSequence(t.Str) }))
	}
	return 0
}

func notableIf(holds bool) Traits {
	if holds {
		return Notable
	}
	return 0
}

func literalTraits(s string) (traits Traits) {
	traits = notableIf(place.ShowsPlainText(s))
	for i := range len(s) {
		switch s[i] {
		case '/', '?', '=', '&':
			traits |= HasSyntax
		case '@': // a password may come before it
			traits |= Notable
		}
	}
	return traits
}
