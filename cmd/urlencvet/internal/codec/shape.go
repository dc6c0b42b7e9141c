package codec

import (
	"regexp"
	"strings"
)

// Pieces of the patterns that tell a URL from other text.
const (
	anyScheme = `[a-z][a-z0-9+.-]*`

	// Browsers find a host after webSchemes however many slashes follow.
	webSchemes = `https?|wss?|ftp`

	// plainSchemes have no //, and no form for a query: their + is a plus.
	plainSchemes = `mailto|tel|sms|sips?|xmpp|acct|data|javascript|urn|pkg`
)

var (
	absoluteURL = regexp.MustCompile(`(?i)^` + anyScheme + `://`)
	plainScheme = regexp.MustCompile(`(?i)^(?:` + plainSchemes + `)$`)

	wholeURL = startsWithAny(
		anyScheme+`:[/?]`,
		`(?:`+webSchemes+`|`+plainSchemes+`):[^\s+]`,
		`(?:tel|sms):\+`,
		`(?:`+anyScheme+`:)+//`, // jdbc:mysql://
		`\.{0,2}/|[?#]`,
		`(?:localhost|[\w.-]+\.[a-z]{2,}|[\d.]{7,})(?::\d+)?/`, // example.com/a
		`[^\s=&?]*\?[^\s=&+]+=`,                                // search?q=
	)
)

// startsWithAny compiles patterns for the start of a text, in either case.
func startsWithAny(patterns ...string) *regexp.Regexp {
	return regexp.MustCompile(`(?i)^(?:` + strings.Join(patterns, "|") + `)`)
}

// isWholeURL reports whether text is evidently a URL or a reference, and not
// one value. By the grammar alone, a+b and site:go.dev+maps would be URLs too.
func isWholeURL(text string) bool { return wholeURL.MatchString(text) }
