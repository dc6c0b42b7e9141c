package codec

import (
	"regexp"
	"strings"

	"github.com/urlencvet/urlencvet/pct"
)

const (
	unescapedNote = "an unescaped URL: any &, #, + or escape in it is read as the outer URL's; escape it as one value"
	escapedNote   = "the whole URL is escaped as one value, so no client finds its parts; escape each part instead"

	maxNesting = 8 // each level repeats the text, so the table must end somewhere
)

var (
	escapedURL = startsWithAny(
		anyScheme+`(?:%(?:25)*3A(?:/|%(?:25)*2F)|:%(?:25)*2F)`,
		`(?:`+plainSchemes+`)%(?:25)*3A`,
		`%(?:25)*2F[^/?#]*$`,
	)
	escapedDelimiter = regexp.MustCompile(`(?i)%(?:3F|26|23)`)
)

func isWhollyEscaped(url string) bool { return escapedURL.MatchString(url) }

// isUnescapedURL reports whether a URL was put into a query as it was. An
// escaped ?, & or # shows an escaper at work that merely keeps : and /.
func isUnescapedURL(sent string) bool {
	isPathWithQuery := strings.HasPrefix(sent, "/") && strings.Contains(sent, "?")
	return (absoluteURL.MatchString(sent) || isPathWithQuery) && !escapedDelimiter.MatchString(sent)
}

// isNestedURL reports whether a decoded part is a URL worth unfolding, and
// not a sentence that starts with one, or a plain file name.
func isNestedURL(decoded string) bool {
	if strings.ContainsAny(decoded, " \t\r\n") {
		return false
	}
	if absoluteURL.MatchString(decoded) {
		return true
	}
	hasStrayPercent := strings.Count(decoded, "%") > len(matchesOf(anEscape, decoded))
	return !hasStrayPercent && isWholeURL(decoded) && strings.ContainsAny(decoded[1:], "?%")
}

// contents unfolds the URL that a part carries, and looks for a second encoding.
func (r *report) contents(decoded string) {
	if isNestedURL(decoded) {
		r.unfold(decoded, r.url)
		return
	}
	r.encodedTwice(decoded)
	if isWhollyEscaped(decoded) {
		r.unfold(decoded, r.secondLayer)
	}
}

// secondLayer adds what is left of a URL that was escaped twice.
func (r *report) secondLayer(sent string) {
	if decoded, ok := r.partRow("escaped URL", sent, pct.Component); ok {
		r.contents(decoded)
	}
}

func (r *report) escapedURL(sent string) {
	decoded, ok := r.partRow("escaped URL", sent, pct.Component)
	r.note("%s", escapedNote)
	if ok {
		r.unfold(decoded, r.url)
	}
}

// unfold puts the rows that read adds under the last one.
func (r *report) unfold(url string, read func(string)) {
	if r.depth() == maxNesting {
		r.note("not unfolded, as it lies in more than %d URLs", maxNesting)
		return
	}
	r.carriers = append(r.carriers, r.lastPart())
	read(url)
	r.carriers = r.carriers[:r.depth()-1]
}
