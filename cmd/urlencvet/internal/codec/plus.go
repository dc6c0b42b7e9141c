package codec

import (
	"encoding/base64"
	"regexp"
	"strings"

	"github.com/urlencvet/urlencvet/pct"
)

const (
	// A bare 09:00+12:00 may be two times, so a clock needs a date or seconds.
	clock      = `(?:\dT\d\d:?\d\d(?::?\d\d)?|\d{4}-\d\d-\d\d[ +]\d\d:\d\d|\d\d:\d\d:\d\d)(?:[.,]\d+)?(?:[ +]?(?:GMT|UTC)|[ +])?`
	zoneOffset = `\+(?:0\d|1[0-4])(?::?(?:00|30|45))?(?:$|[^\w:-])`
)

var (
	timeWithOffset = regexp.MustCompile(clock + zoneOffset)
	base64Text     = regexp.MustCompile(`^[A-Za-z0-9+/]+[A-Za-z0-9]=?=$|^[A-Za-z0-9+/]+$`)

	// Words seldom turn from lower case to upper, or between letters and digits.
	unlikeWords = regexp.MustCompile(`[a-z][A-Z]|[A-Za-z]\d|\d[A-Za-z]`)
)

// lostPlus notes a + of a form field that was hardly meant as a space.
func (r *report) lostPlus(sent string) {
	if !strings.Contains(sent, "+") || strings.Contains(strings.ToUpper(sent), "%2B") {
		return // whoever escaped one plus means the others as spaces
	}
	text, _ := pct.Component.Decode(sent)
	r.noteIf(timeWithOffset.MatchString(text), "the + of a time zone is read as a space; write %2B")
	r.noteIf(looksLikeBase64(text), "a + in base64 is read as a space; write %2B, or use base64url")
}

// looksLikeBase64 tells base64 with a + in it from words that are joined by +.
func looksLikeBase64(text string) bool {
	if _, data, isLabelled := strings.Cut(text, ";base64,"); isLabelled {
		return base64Text.MatchString(data) && strings.Contains(data, "+")
	}
	const shortestPadded, shortestUnpadded, charsPerPlus = 8, 16, 8
	fewPluses := strings.Count(text, "+") <= 1+len(text)/charsPerPlus
	if len(text) < shortestPadded || !fewPluses || !base64Text.MatchString(text) {
		return false
	}
	if strings.HasSuffix(text, "=") {
		_, err := base64.StdEncoding.Strict().DecodeString(text)
		return err == nil || strings.HasSuffix(text, "==") || looksRandom(text)
	}
	return len(text) >= shortestUnpadded && len(text)%4 != 1 && looksRandom(text)
}

func looksRandom(text string) bool {
	const charsPerTurn = 5
	hasBothCases := text != strings.ToLower(text) && text != strings.ToUpper(text)
	return hasBothCases && charsPerTurn*len(matchesOf(unlikeWords, text)) >= len(text)
}
