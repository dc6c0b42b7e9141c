// Package word reads identifiers as whole words.
package word

import (
	"slices"
	"strings"
	"unicode"
)

// Split returns the words of a name in lower case: those of parseURLKey are parse, url and key.
func Split(name string) (words []string) {
	for part := range strings.FieldsFuncSeq(name, func(r rune) bool { return !unicode.IsLetter(r) }) {
		letters, start := []rune(part), 0
		for i := range letters {
			if beginsWord(letters, i) {
				words, start = append(words, strings.ToLower(string(letters[start:i]))), i
			}
		}
		words = append(words, strings.ToLower(string(letters[start:])))
	}
	return words
}

func beginsWord(letters []rune, i int) bool {
	if i == 0 || !unicode.IsUpper(letters[i]) {
		return false
	}
	if unicode.IsLower(letters[i-1]) { // userName
		return true
	}
	// Have: APIKey, but not the plural in URLs or IDsOf
	rest := string(letters[i+1:])
	lower := len(rest) - len(strings.TrimLeftFunc(rest, unicode.IsLower))
	return lower > 0 && rest[:lower] != "s"
}

// A List is some words, in lower case and in the singular.
type List []string

// Of returns the list of the words in a text.
func Of(words string) List { return strings.Fields(words) }

// Has reports whether a word, or its singular, is in the list.
func (l List) Has(word string) bool {
	return slices.Contains(l, word) || slices.Contains(l, strings.TrimSuffix(word, "s"))
}

// In reports whether any whole word of a name is in the list.
func (l List) In(name string) bool { return slices.ContainsFunc(Split(name), l.Has) }

// Ends reports whether the last word of a name, or the last two as one, are in the list.
func (l List) Ends(name string) bool {
	words := Split(name)
	last := func(n int) string { return strings.Join(words[max(len(words)-n, 0):], "") }
	return l.Has(last(1)) || l.Has(last(2))
}
