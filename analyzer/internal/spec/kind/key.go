package kind

import (
	"strings"
	"sync"

	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
)

// OfKey returns the kind of the values that a query or form holds under a key.
func OfKey(key string) Kind { return byKey()[strings.ToLower(key)] }

var byKey = sync.OnceValue(func() map[string]Kind {
	kinds := map[string]Kind{}
	for k := range All() {
		for _, key := range k.Row().Keys {
			kinds[key] = k
		}
	}
	return kinds
})

// KeyBefore returns the key of the pair that a text ends in the "=" of, or nothing.
func KeyBefore(text string) string {
	pair, isOpen := strings.CutSuffix(text, "=")
	if !isOpen {
		return ""
	}
	return place.LastPair(pair)
}

// IsShownBy reports whether a literal, or a printf format, leaves a place for a value whose kind that shows.
func IsShownBy(literal string) bool {
	if !strings.ContainsAny(literal, "=:") {
		return false
	}
	for before := range strings.SplitSeq(literal, "%") {
		if OfKey(KeyBefore(before)) != Unknown || place.BeginsLocalURL(before) {
			return true
		}
	}
	return false
}
