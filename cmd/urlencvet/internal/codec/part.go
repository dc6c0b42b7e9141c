package codec

import (
	"regexp"
	"strings"

	"github.com/urlencvet/urlencvet/pct"
)

const (
	spaceNote     = "a raw space, which may end the URL or be refused; write %20"
	entityNote    = "&amp; is HTML's way to write &, and was not undone; write &"
	backslashNote = "a backslash before @: browsers end a web host at it, net/url refuses it, and others read on; write %5C"
	slashesNote   = "not followed by exactly //: browsers find this host, and net/url finds none"
	semicolonNote = "a raw ; in a query, for which Go's Query() drops the whole pair; write %3B, or & between pairs"
	lineBreakNote = "an escaped CR or LF, which starts a new line if it is copied into a header or a log"
)

var (
	anEscape         = regexp.MustCompile(`%[[:xdigit:]]{2}`)
	escapedLineBreak = regexp.MustCompile(`(?i)%0[AD]`)
)

// url adds the rows of a URL whose passwords are masked.
func (r *report) url(url string) {
	if isWhollyEscaped(url) {
		r.escapedURL(url)
		return
	}
	mended := withTwoSlashes(url)
	a := splitAddress(mended)
	if a.scheme != "" {
		r.row("scheme", a.scheme, strings.ToLower(a.scheme))
		r.noteIf(mended != url && a.host != "", slashesNote)
		r.noteIf(strings.Contains(a.scheme, " "), spaceNote)
	}
	r.authority(a)
	r.noteIf(a.hasPort && maskAfterPort.MatchString(mended[a.hostOffset:]), doubtfulPortNote)
	r.path(a)
	r.query(a.query, a.queryMode())
	if a.hasFragment {
		r.part("fragment", a.fragment)
	}
}

func (r *report) query(query string, mode pct.Mode) {
	for i, pair := range strings.Split(query, "&") {
		if pair == "" {
			continue
		}
		key, value, hasValue := strings.Cut(pair, "=")
		r.queryPart("query key", key, mode)
		if i > 0 && entityRest.MatchString(key) {
			r.note("%s", entityNote)
			pair = entityRest.ReplaceAllString(pair, "") // one note on that ; is enough
		}
		if hasValue {
			r.queryPart("query value", value, mode)
		}
		r.noteIf(mode == pct.Form && strings.Contains(pair, ";"), semicolonNote)
	}
}

// entityRest is what &amp; leaves in a key, also once the query is rebuilt.
var entityRest = startsWithAny(`amp;`, `amp%3B`)

func (r *report) queryPart(name, sent string, mode pct.Mode) {
	decoded, ok := r.partRow(name, sent, mode)
	if isUnescapedURL(sent) {
		r.note("%s", unescapedNote)
	} else if ok {
		r.contents(decoded)
	}
	if mode == pct.Form {
		r.lostPlus(sent)
	}
}

// part adds a part outside the query. A URL may stand there as it is, such as
// the route in #/find?q=a%26b, and decoding it as one value would misread it.
func (r *report) part(name, sent string) {
	decoded, _ := r.partRow(name, sent, pct.Component)
	if isWholeURL(sent) {
		r.encodedTwice(decoded)
	} else {
		r.contents(decoded)
	}
}

// partRow adds the row of a part, with the notes that any part may get.
func (r *report) partRow(name, sent string, mode pct.Mode) (decoded string, ok bool) {
	if decoded, ok = r.decode(name, sent, mode); ok {
		r.row(name, sent, decoded)
	}
	r.noteIf(strings.Contains(sent, " "), spaceNote)
	r.noteIf(strings.Contains(sent, "&amp;"), entityNote)
	r.noteIf(escapedLineBreak.MatchString(sent), lineBreakNote)
	return decoded, ok
}

// decode returns the decoded part or, if it is broken, adds a row that says so.
func (r *report) decode(name, sent string, mode pct.Mode) (decoded string, ok bool) {
	decoded, err := decode(mode, sent)
	if err != nil {
		r.add(&part{Name: name, Sent: sent})
		r.fault(err.Error())
	}
	return decoded, err == nil
}
