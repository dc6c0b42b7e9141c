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
)

var anEscape = regexp.MustCompile(`%[[:xdigit:]]{2}`)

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
	r.path(a.path)
	r.query(a.query, a.queryMode())
	if a.hasFragment {
		r.part("fragment", a.fragment)
	}
}

func (r *report) path(path string) {
	if path == "" {
		return
	}
	for segment := range strings.SplitSeq(strings.TrimPrefix(path, "/"), "/") {
		r.part("path segment", segment)
	}
}

func (r *report) query(query string, mode pct.Mode) {
	for i, pair := range strings.Split(query, "&") {
		if pair == "" {
			continue
		}
		key, value, hasValue := strings.Cut(pair, "=")
		r.queryPart("query key", key, mode)
		r.noteIf(i > 0 && entityRest.MatchString(key), entityNote)
		if hasValue {
			r.queryPart("query value", value, mode)
		}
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
		r.doubleEscape(decoded)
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
	return decoded, ok
}

// decode returns the decoded part or, if it is broken, adds a row that says so.
func (r *report) decode(name, sent string, mode pct.Mode) (decoded string, ok bool) {
	decoded, err := decode(mode, sent)
	if err != nil {
		r.row(name, sent, "(broken)")
		r.fault(name, err.Error())
	}
	return decoded, err == nil
}

// doubleEscape notes the first escape that decoding has left, unless it
// belongs to a URL that the text quotes.
func (r *report) doubleEscape(decoded string) {
	for word := range strings.FieldsSeq(decoded) {
		beforeURL, _, _ := strings.Cut(word, "://")
		if escape := anEscape.FindString(beforeURL); escape != "" {
			r.note("looks encoded twice: %%25%s is read as %s", escape[1:], escape)
			return
		}
	}
}
