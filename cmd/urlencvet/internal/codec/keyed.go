package codec

import (
	"regexp"
	"strings"
)

// This file finds the values under keys such as password and client_secret:
// in a query, in a connection string and in JSON.

var (
	secretWord = regexp.MustCompile(`(?i)pass|pwd|secret`)

	// An escaped key stays in the piece, as it may hide a whole pair.
	beforePiece = regexp.MustCompile(`[?&#](?:[\w.\[\]-]+=)?`)

	// The ways to read the text before an = as a key.
	firstKey = regexp.MustCompile(`^[^/?&#;]+$`)
	fieldKey = regexp.MustCompile(`;[^/?&#;]+$`)           // Server=h;Secret Key=
	wordKey  = regexp.MustCompile(`\s[^\s/?&#;]+\s*$`)     // host=h password =
	queryKey = regexp.MustCompile(`[?&][^&#]+$|#[^?&#]+$`) // ?user[password]=
	otherKey = regexp.MustCompile(`[^\s/?&#;]+\s*$`)

	// A separator ends a value only before another key: passwords hold them too.
	nextField = regexp.MustCompile(`(?i);[\s+]*[a-z][\w .+-]*=`)
	nextWord  = regexp.MustCompile(`(?i)\s+[a-z][\w.-]*\s*=`)
	nextPair  = regexp.MustCompile(`(?i)&(?:amp;)?(?:[\w.\[\]-]|%5[BD])+=`)

	// In a form a + may be the separator, or else a part of the value.
	nextFormWord = regexp.MustCompile(`\+\w+=`)

	// quoted is the start of a value, in which no separator counts. A quote
	// that is never closed takes all the rest.
	quoted = startsWithAny(
		`[\s+]*(?:'(?:\\.|[^'])*'?)+`,
		`[\s+]*(?:"(?:\\.|[^"])*"?)+`,
		`[\s+]*\{(?:\}\}|[^}])*\}?`,
		`%22[^&]*%22|%27[^&]*%27|%7B[^&]*%7D`,
		`\s*(?:[^\s=&]*\\\s)*`, // a\ b
	)

	jsonKey = regexp.MustCompile(`"[^"]*"[\s+]*:[\s+]*`)

	// An array or an object takes all the rest.
	jsonValue = startsWithAny(`"(?:\\.|[^"])*"?`, `[\w.-]+`, `(?s:.*)`)
)

// keyedPasswords searches text, and then each piece of it, layer under layer.
func keyedPasswords(text string, layers int) []span {
	if layers == 0 {
		return []span{{0, len(text)}}
	}
	inPiece := func(piece string) []span {
		if !anEscape.MatchString(piece) {
			return nil
		}
		return findUnderEscapes(piece, layers-1, keyedPasswords)
	}
	nested := findBetween(text, matchesOf(beforePiece, text), inPiece)
	return union(assignedPasswords(text), jsonPasswords(text), nested)
}

// assignedPasswords finds each value that follows a secret key and an =.
func assignedPasswords(text string) (found []span) {
	queryStart := len(upToAny(text, "?"))
	for start := 0; ; {
		before, rest, ok := strings.Cut(text[start:], "=")
		if !ok {
			return found
		}
		value := len(text) - len(rest)
		p := pair{before, rest, start == 0, value > queryStart}
		if start = value + p.secretLength(); start > value {
			found = append(found, span{value, start})
		}
	}
}

// A pair is the text on both sides of an =, from the previous value on.
type pair struct {
	before, rest     string
	isFirst, inQuery bool
}

// secretLength returns the length of the value, or 0 if its key is no secret's.
// Of two readings, the one that masks more counts.
func (p pair) secretLength() (length int) {
	if p.hasSecret(queryKey) {
		inQuotes := len(quoted.FindString(p.rest))
		length = inQuotes + len(upToAny(p.rest[inQuotes:], "&#"))
	}
	if ends, ok := p.keywordEnds(); ok {
		inQuotes := len(quoted.FindString(p.rest))
		value := upToFarthest(p.rest[inQuotes:], ends...)
		if p.inQuery {
			value = upToFarthest(value, nextPair)
		}
		length = max(length, inQuotes+len(value))
	}
	return length
}

// keywordEnds reads the key as a connection string's. The separator before it
// tells what ends the value.
func (p pair) keywordEnds() (ends []*regexp.Regexp, ok bool) {
	switch {
	case p.isFirst && p.hasSecret(firstKey):
		if nextFormWord.MatchString(p.rest) {
			return nil, true
		}
		return []*regexp.Regexp{nextField, nextWord, nextPair}, true
	case p.hasSecret(fieldKey):
		return []*regexp.Regexp{nextField}, true
	case p.hasSecret(wordKey):
		return []*regexp.Regexp{nextWord}, true
	case p.hasSecret(queryKey):
		return []*regexp.Regexp{nextPair}, !p.inQuery
	}
	return nil, p.hasSecret(otherKey)
}

func (p pair) hasSecret(key *regexp.Regexp) bool { return isSecret(key.FindString(p.before)) }

// isSecret reports whether key names a secret, under however many escapes.
func isSecret(key string) bool {
	for range maxLayers {
		if secretWord.MatchString(key) {
			return true
		}
		if !anEscape.MatchString(key) {
			return false
		}
		key, _ = decodeLeniently(key)
	}
	return true
}

// upToFarthest cuts text at the farthest of the ends' first matches, if any.
func upToFarthest(text string, ends ...*regexp.Regexp) string {
	farthest := -1
	for _, end := range ends {
		if match := end.FindStringIndex(text); match != nil {
			farthest = max(farthest, match[0])
		}
	}
	if farthest < 0 {
		return text
	}
	return text[:farthest]
}

// jsonPasswords finds each value that follows a secret key in quotes and a colon.
func jsonPasswords(text string) (found []span) {
	done := 0
	for _, key := range matchesOf(jsonKey, text) {
		if key.end > done && isSecret(text[key.start:key.end]) {
			done = key.end + len(jsonValue.FindString(text[key.end:]))
			found = append(found, span{key.end, done})
		}
	}
	return found
}
