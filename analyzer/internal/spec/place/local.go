package place

import (
	"slices"
	"strings"
)

// localSchemes have a path on this machine after them, with any number of slashes.
var localSchemes = []string{"file", "sqlite", "sqlite3"}

// IsLocal reports whether the spot is in the URL of a file.
func (s Spot) IsLocal() bool { return slices.Contains(localSchemes, s.Scheme) }

// BeginsLocalURL reports whether s is all that comes before the path in such a URL.
func BeginsLocalURL(s string) bool {
	scheme, isScheme := strings.CutSuffix(strings.TrimRight(s, "/"), ":")
	return isScheme && slices.Contains(localSchemes, scheme)
}

// inLocalURL locates a hole in the URL of a file. With neither slashes nor a query, "file:" may be a label in any text.
func inLocalURL(before, after string, certain bool) (Spot, bool) {
	scheme, rest, found := strings.Cut(before, ":")
	isEvident := certain || strings.HasPrefix(rest, "//") || strings.Contains(rest+after, "?")
	if !found || !slices.Contains(localSchemes, scheme) || !isEvident {
		return Spot{}, false
	}
	return afterAuthority(Spot{Scheme: scheme}, rest, after), true
}
