package trip

import (
	"cmp"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/variant"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
)

// Mask stands in a message for text that holds a password.
const Mask = "****"

// IsSecret reports whether to show the value of t, or all that an escaper was given along with it, would give a password away.
func (x *Index) IsSecret(t *Trip) bool {
	if t.IsLiteral() && x.secrets()[t.Root.Str] || t.isConstantPassword() {
		return true
	}
	// Have: url.QueryEscape("https://app:secret@h/" + route)
	return t.Passes(func(s variant.Step) bool { return hasPassword(s.Before + cmp.Or(t.Plain, place.HoleMark) + s.After) })
}

// findSecrets returns the constants that are a password, or hold one, on any of their trips.
func (x *Index) findSecrets() map[string]bool {
	secrets := map[string]bool{}
	for _, t := range x.Trips {
		if t.isConstantPassword() {
			secrets[t.Root.Str] = true
		}
	}
	return secrets
}

func (t *Trip) isConstantPassword() bool {
	return t.IsLiteral() && (t.isInPassword() || place.HasPassword(t.Before+t.Literal+t.After, len(t.Before), len(t.Before)+len(t.Literal)))
}

// isInPassword reports whether the place of t, or its key in url.Values, is that of a password.
func (t *Trip) isInPassword() bool {
	isCredential := t.Place.Part() == place.Userinfo && t.Place != place.User || t.Place == place.DSNCredential || t.Place == place.Basic
	return isCredential || hasPassword(t.Use.Key+"=x")
}

// IsNearPassword reports whether the code that builds the text of t may spell a password out.
func (t *Trip) IsNearPassword() bool { return t.isInPassword() || hasPassword(t.Before+"x"+t.After) }

func hasPassword(skeleton string) bool { return place.HasPassword(skeleton, 0, len(skeleton)) }
