package rule

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/net/idna"

	"github.com/urlencvet/urlencvet/analyzer/internal/fix"
	"github.com/urlencvet/urlencvet/analyzer/internal/position"
	"github.com/urlencvet/urlencvet/analyzer/internal/text"
	"github.com/urlencvet/urlencvet/analyzer/internal/trip"
	"github.com/urlencvet/urlencvet/pct"
)

var malformedURL = &Rule{
	Doc{
		ID:      "malformed-url",
		Default: true,
		Summary: "A constant URL has a broken escape, a raw space in its query, or a percent-encoded host.",
		Why: "A broken escape fails to parse or drops its query pair, a space in the query breaks the request line, " +
			"and host names take Punycode. Tests are not checked, since they use such URLs on purpose.",
		Bad: `func offers() (*http.Response, error) {
	return http.Get("https://shop.example/offers/20%-off")
}`,
		Good: `func offers() (*http.Response, error) {
	return http.Get("https://shop.example/offers/20%25-off")
}`,
		Fix: "Yes, if the constant is used nowhere else.",
	},
	eachTrip(judgeConstant),
}

// A flaw is a part of a constant, and what it should be.
type flaw struct {
	fix.Splice
	what, effect string
}

func judgeConstant(c *checker, t *trip.Trip) (finding, bool) {
	flaws := flawsOf(t)
	if len(flaws) == 0 || text.InTest(c.fset, t.Root.Site.Pos) {
		return finding{}, false
	}
	if c.setsRawQuery(t) {
		if flaws = slices.DeleteFunc(flaws, func(f flaw) bool { return f.With == "%20" }); len(flaws) == 0 {
			return finding{}, false
		}
	}
	site, first := *t.Root.Site, flaws[0]
	constant := c.edit.FindConstant(site.Pos, t.Root.Str)
	return finding{
		site: site, at: cmp.Or(constant.Pos(strings.Index(t.Root.Str, t.Literal)+first.Start), site.Pos), other: t.Use.Site,
		what:   first.what,
		proof:  fmt.Sprintf("%q %s", excerpt(t.Literal, first.Start, first.End), first.effect),
		advice: first.advice(t.Literal),
		fix:    func(*string) *fix.Change { return c.mendFlaws(t, flaws) },
	}, true
}

func (c *checker) mendFlaws(t *trip.Trip, flaws []flaw) *fix.Change {
	var splices []fix.Splice
	var broken []string
	for _, f := range flaws {
		if f.With == "" {
			return fix.Refuse("the host has no Punycode")
		}
		splices, broken = append(splices, f.Splice), append(broken, f.spellings(t.Literal)...)
	}
	return c.mend.MendURL(t, splices, broken, func(other *trip.Trip) bool { return slices.Equal(flawsOf(other), flaws) })
}

// spellings returns the broken text as code that looks for it would write it: %QUERY of %QUERY%, or a host decoded.
func (f flaw) spellings(literal string) []string {
	const punctuation = "/?&#=:% "
	word := literal[f.Start:f.End] + position.UpTo(literal[f.End:], punctuation)
	if len(word) == 1 || word[0] == ' ' {
		word = literal[strings.LastIndexAny(literal[:f.Start], punctuation)+1:f.Start] + word
	}
	if plain, ok := text.Segment.Decode(word); ok {
		return []string{word, plain}
	}
	return []string{word}
}

// setsRawQuery reports whether t is parsed by a function that gives a URL another query.
func (c *checker) setsRawQuery(t *trip.Trip) bool {
	return decodes(t.Use) && slices.ContainsFunc(c.flow.Uses, func(u text.Use) bool { return u.Func == t.Use.Func && u.Site.Name == "url.URL.RawQuery" })
}

func (f flaw) advice(literal string) string {
	if f.With == "" {
		return "write the host name as it is, or in Punycode"
	}
	mended := applySplices(literal, []fix.Splice{f.Splice})
	return fmt.Sprintf("write %q", excerpt(mended, f.Start, f.Start+len(f.With)))
}

// excerpt returns the part of a URL around some bytes, up to the nearest delimiters.
func excerpt(s string, start, end int) string {
	const delimiters = "/?&#"
	return s[strings.LastIndexAny(s[:start], delimiters)+1:end] + position.UpTo(s[end:], delimiters)
}

func flawsOf(t *trip.Trip) (flaws []flaw) {
	place := t.Use.Place
	if !t.IsLiteral() || t.Root.Site == nil || len(t.Layers) > 0 || t.Carried || t.Use.State != text.Escaped ||
		place != text.URL && place != text.Query && place != text.Path || strings.Contains(t.Before+t.Literal+t.After, "{{") {
		return nil
	}
	for i := 0; i < len(t.Literal); i++ {
		if b := t.Literal[i]; b == '%' || b == ' ' {
			if f, found := flawAt(t, i); found {
				flaws, i = append(flaws, f), f.End-1
			}
		}
	}
	return flaws
}

func flawAt(t *trip.Trip, i int) (flaw, bool) {
	before, rest := t.Before+t.Literal[:i], t.Literal[i:]+t.After
	spot := position.Locate(t.Use.Place, before, rest[1:])
	escape := rest[:min(len(rest), len("%20"))]
	_, authority, _ := strings.Cut(before, "://")
	inHost := spot.Scheme != "" && !strings.ContainsAny(authority, "/?#[") && !strings.Contains(position.UpTo(rest, "/?#"), "@")
	with := fix.Splice{Start: i, End: i + 1, With: pct.Component.Encode(rest[:1])}
	switch {
	case !spot.IsWeb():
	case rest[0] == ' ':
		inQuery := t.Use.Place == text.Query || strings.Contains(before, "?") && !strings.Contains(before, "#")
		return flaw{with, "a raw space in a query", "breaks the request line"}, inQuery
	case inHost && text.IsEscapeSequence(escape):
		return hostFlaw(t.Literal, i), true
	case len(escape) > 1 && strings.Contains("sdvq", escape[1:2]) && !isLetter(escape[2:]):
		// A format, on a branch that leaves it unformatted.
	case !text.IsEscapeSequence(escape) && !strings.ContainsAny(escape, text.HoleMark+text.GapMark):
		return flaw{with, "a broken escape in a URL", "cannot be decoded"}, true
	}
	return flaw{}, false
}

func isLetter(s string) bool { return strings.ContainsFunc(s, unicode.IsLetter) }

// hostFlaw returns the host name around an escape, with its Punycode if it has one.
func hostFlaw(literal string, i int) flaw {
	start := strings.LastIndexAny(literal[:i], "/@") + 1
	host := position.UpTo(literal[start:], ":/?#")
	f := flaw{fix.Splice{Start: start, End: start + len(host)}, "a percent-encoded host", "is not how host names are written"}
	if plain, err := pct.Component.Decode(host); err == nil {
		if ascii, err := idna.Lookup.ToASCII(plain); err == nil {
			f.With = ascii
		}
	}
	f.End = max(f.End, i+1)
	return f
}
