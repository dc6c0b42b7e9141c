package rule

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/idna"

	"github.com/urlencvet/urlencvet/analyzer/internal/check/excuse"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/trip"
	"github.com/urlencvet/urlencvet/analyzer/internal/fix/edit"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
	"github.com/urlencvet/urlencvet/pct"
)

var malformedURL = &Rule{
	Doc{
		ID:      excuse.MalformedURL,
		Default: true,
		Summary: "A constant URL has a broken escape, a raw space in its query, a delimiter in its password, or a percent-encoded host.",
		Why:     "A broken escape or password does not parse, a space in the query makes the request invalid, and host names take Punycode.",
		Bad: `func offers() (*http.Response, error) {
	return http.Get("https://shop.example/offers/20%-off")
}`,
		Good: `func offers() (*http.Response, error) {
	return http.Get("https://shop.example/offers/20%25-off")
}`,
		Fix: "Safe, if the constant is used nowhere else.",
	},
	eachTrip(judgeConstant),
}

// A flaw is a part of a constant, and what it should be.
type flaw struct {
	edit.Splice
	what, effect string
}

const inPassword = "a password has a raw delimiter"

func judgeConstant(c *checker, t *trip.Trip) *suspicion {
	if !isConstantURL(t) {
		return nil
	}
	site := *t.Root.Site
	return &suspicion{
		site: site, witnesses: flawedBytes(t),
		describe: func(w trip.Witness) finding {
			f := flawAt(t, w.Offset)
			proof, advice := fmt.Sprintf("%q %s", excerpt(t.Literal, f.Start, f.End), f.effect), f.advice(t.Literal)
			if f.what == inPassword {
				proof, advice = `one like "a/b" `+f.effect, useUserPassword
			}
			return finding{
				site: site, at: c.edit.FindConstant(site.Pos, t.Root.Str).Pos(strings.Index(t.Root.Str, t.Literal) + f.Start), other: t.Use.Site,
				what: plainly(f.what), proof: proof, advice: advice, quotesNoSource: f.what == inPassword,
				fix: func(*string) *edit.Change { return c.mendFlaws(t) },
			}
		},
	}
}

// isConstantURL reports whether t is a literal that an API takes as it is for a URL, path or query, or that is handed on with a scheme.
func isConstantURL(t *trip.Trip) bool {
	isTaken := t.Use.State == term.Escaped && slices.Contains([]place.Place{place.URL, place.Query, place.Path, place.PlusPath, place.DSN}, t.Use.Place)
	isAsWritten := len(t.Layers) == 0 && !t.Carried
	return (isTaken || t.Use.Kind.Exposes()) && isAsWritten && t.IsLiteral() && t.Root.Site != nil
}

// flawedBytes returns a witness for each flaw in the literal of t.
func flawedBytes(t *trip.Trip) (witnesses []trip.Witness) {
	for i := 0; i < len(t.Literal); i++ {
		if f := flawAt(t, i); f != nil {
			witnesses, i = append(witnesses, trip.Witness{Offset: i}), f.End-1
		}
	}
	return witnesses
}

// flawAt returns what is wrong with a byte of the literal, or nil.
func flawAt(t *trip.Trip, i int) *flaw {
	if !strings.ContainsAny(t.Literal[i:i+1], "% #?/=") {
		return nil
	}
	before, rest := t.Before+t.Literal[:i], t.Literal[i:]+t.After
	escape := rest[:min(len(rest), len("%20"))]
	with := edit.Splice{Start: i, End: i + 1, With: pct.Component.Encode(rest[:1])}
	switch {
	case endsPassword(before, rest):
		return &flaw{with, inPassword, "ends the address before its host"}
	case t.Use.Kind.Exposes() && rest[0] == ' ' && isBetweenPairs(before, rest): // browser.Open("https://h/?scope=a b&state=" + s)
		return &flaw{with, "a query has a raw space", "makes the request invalid"}
	case rest[0] == '=' && t.IsReadByPgx() && strings.Contains(before, "?") && strings.Contains(place.LastPair(before), "="):
		return &flaw{with, "a parameter has a second =", "is refused by pgx"}
	case t.Use.Kind.Exposes(), t.Use.Place == place.DSN, rest[0] != '%' && rest[0] != ' ': // it may be a pattern, or have rules of its own
	case rest[0] == ' ' && isInQuery(t, before) && !t.IsQueryParsed():
		return &flaw{with, "a query has a raw space", "makes the request invalid"}
	case rest[0] == ' ': // net/url escapes one in a path
	case place.IsEscapeSequence(escape) && t.SpotAt(i).Scheme != "" && isInHost(before, rest):
		return new(hostFlaw(t.Literal, i))
	case !place.IsEscapeSequence(escape) && !strings.ContainsAny(escape, place.HoleMark+place.GapMark):
		return &flaw{with, "a URL has a % that is no escape", "cannot be decoded"}
	}
	return nil
}

var (
	// A port has only digits, and another scheme, as in docker://image:tag/a@b, may have no password.
	openPassword = regexp.MustCompile(`^(https?|s?ftp|amqps?|rediss?|mongodb(\+srv)?|sqlserver|nats|postgres(ql)?)://[^/?#@:\[\x01]*:[^/?#@\x00\x01]*[^\d/?#@\x00\x01][^/?#@\x00\x01]*$`)
	openValue    = regexp.MustCompile(`^https?://[^ ]*\?[^ #]*=[^&#]*$`)
	nextPair     = regexp.MustCompile(`^[\w .:/-]*&\w+=`)
)

// endsPassword reports whether the first byte of rest cuts a constant password short. pgx lets "#" and "?" pass.
func endsPassword(before, rest string) bool {
	isDelimiter := rest[0] == '/' || (rest[0] == '#' || rest[0] == '?') && !strings.HasPrefix(before, "postgres")
	return isDelimiter && strings.Contains(place.UpTo(rest, place.HoleMark+place.GapMark+" "), "@") && openPassword.MatchString(before) && !strings.ContainsAny(before, "{$%<*")
}

// isBetweenPairs reports whether a byte is in a query that goes on after it, and so does not begin the rest of a sentence.
func isBetweenPairs(before, rest string) bool {
	return openValue.MatchString(before) && nextPair.MatchString(rest)
}

func isInQuery(t *trip.Trip, before string) bool {
	return t.Use.Place == place.Query || strings.Contains(before, "?") && !strings.Contains(before, "#")
}

// isInHost reports whether a byte is in a host name: not in userinfo, nor in the zone of [fe80::1%25en0].
func isInHost(before, rest string) bool {
	_, authority, _ := strings.Cut(before, "://")
	return !strings.ContainsAny(authority, "/?#[") && !strings.Contains(place.UpTo(rest, "/?#"), "@")
}

// hostFlaw returns the host name around an escape, with its Punycode if it has one.
func hostFlaw(literal string, i int) flaw {
	start := strings.LastIndexAny(literal[:i], "/@") + 1
	host := place.UpTo(literal[start:], ":/?#")
	f := flaw{edit.Splice{Start: start, End: start + len(host)}, "a host name is percent-encoded", "is not found"}
	if plain, err := pct.Component.Decode(host); err == nil {
		if ascii, err := idna.Lookup.ToASCII(plain); err == nil {
			f.With = ascii
		}
	}
	f.End = max(f.End, i+1)
	return f
}

func (f flaw) advice(literal string) string {
	if f.With == "" {
		return "write the host name as it is, or in Punycode"
	}
	mended := applySplices(literal, []edit.Splice{f.Splice})
	return fmt.Sprintf("write %q", excerpt(mended, f.Start, f.Start+len(f.With)))
}

// excerpt returns the part of a URL around some bytes, up to the nearest delimiters.
func excerpt(s string, start, end int) string {
	const delimiters = "/?&#"
	return s[strings.LastIndexAny(s[:start], delimiters)+1:end] + place.UpTo(s[end:], delimiters)
}

// flawsOf returns the flaws of t that have no excuse.
func (c *checker) flawsOf(t *trip.Trip) (flaws []flaw) {
	for w := range c.unexcused(excuse.MalformedURL, t, judgeConstant(c, t)) {
		flaws = append(flaws, *flawAt(t, w.Offset))
	}
	return flaws
}

func (c *checker) mendFlaws(t *trip.Trip) *edit.Change {
	flaws := c.flawsOf(t)
	var splices []edit.Splice
	var broken []string
	for _, f := range flaws {
		if f.With == "" {
			return edit.Refuse("the host has no Punycode")
		}
		splices, broken = append(splices, f.Splice), append(broken, f.spellings(t.Literal)...)
	}
	return c.mend.MendURL(t, splices, broken, func(other *trip.Trip) bool { return slices.Equal(c.flawsOf(other), flaws) })
}

// spellings returns the broken text as code that looks for it would write it: %QUERY of %QUERY%, or a host decoded.
func (f flaw) spellings(literal string) []string {
	const punctuation = "/?&#=:% "
	word := literal[f.Start:f.End] + place.UpTo(literal[f.End:], punctuation)
	if len(word) == 1 || word[0] == ' ' {
		word = literal[strings.LastIndexAny(literal[:f.Start], punctuation)+1:f.Start] + word
	}
	if plain, ok := place.Segment.Decode(word); ok {
		return []string{word, plain}
	}
	return []string{word}
}
