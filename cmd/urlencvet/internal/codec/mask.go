package codec

import (
	"encoding/hex"
	"regexp"
	"strings"
)

const (
	mask = "****"

	// maxLayers bounds the search. What lies deeper is masked unread.
	maxLayers = 24
)

var (
	beforeValue = regexp.MustCompile(`[?#&][\w.%\[\]-]+=`)
	beforePart  = regexp.MustCompile(beforeValue.String() + `|[?#]`)
	wordBreak   = regexp.MustCompile(`[\s"]+`)
)

// maskPasswords returns text with a mask for each password, and the passwords.
// Masking comes before any splitting, so that no part or message can hold one.
func maskPasswords(text string) (masked string, passwords []string) {
	var out strings.Builder
	done := 0
	for _, s := range findPasswords(text) {
		out.WriteString(text[done:s.start] + mask)
		passwords, done = append(passwords, text[s.start:s.end]), s.end
	}
	return out.String() + text[done:], passwords
}

// starPasswords masks byte for byte, for text that an offset points into.
func starPasswords(text string) string {
	starred := []byte(text)
	for _, s := range findPasswords(text) {
		copy(starred[s.start:], strings.Repeat("*", s.end-s.start))
	}
	return string(starred)
}

// findPasswords searches all of text in both ways, since a password that one
// finds may be a piece of the other's, as in pwd%3Da:b@c.
func findPasswords(text string) []span {
	return union(userPasswords(text, maxLayers), keyedPasswords(text, maxLayers))
}

// userPasswords searches text, and then each value in it, layer under layer.
func userPasswords(text string, layers int) []span {
	if !strings.ContainsAny(text, "@%=") {
		return nil
	}
	if layers == 0 {
		return []span{{0, len(text)}}
	}
	inValue := func(value string) []span {
		if value == text && !anEscape.MatchString(value) {
			return findBetween(text, matchesOf(wordBreak, text), barePassword)
		}
		return findUnderEscapes(value, layers-1, userPasswords)
	}
	inValues := func(rest string) []span { return findBetween(rest, matchesOf(beforePart, rest), inValue) }
	evident := evidentPasswords(text)
	return union(evident, findBetween(text, evident, inValues))
}

func evidentPasswords(text string) []span {
	bareValues := findBetween(text, matchesOf(beforeValue, text), barePassword)
	return union(barePassword(text), bareValues, authorityPasswords(text))
}

// findUnderEscapes returns where text has the passwords that decoding it shows.
func findUnderEscapes(text string, layers int, find func(string, int) []span) []span {
	decoded, origin := decodeLeniently(text)
	found := find(decoded, layers)
	for i, s := range found {
		found[i] = span{origin[s.start], origin[s.end]}
	}
	return found
}

// decodeLeniently leaves broken escapes as they are. The origin has the offset
// in text of each decoded byte, and of the end.
func decodeLeniently(text string) (decoded string, origin []int) {
	var out []byte
	for i := 0; i < len(text); {
		origin = append(origin, i)
		char := []byte{text[i]}
		if next := text[i:min(i+3, len(text))]; text[i] == '%' && anEscape.MatchString(next) {
			char, _ = hex.DecodeString(next[1:])
			i += 2
		}
		out, i = append(out, char...), i+1
	}
	return string(out), append(origin, len(text))
}
