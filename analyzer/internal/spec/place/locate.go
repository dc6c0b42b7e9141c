package place

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/urlencvet/urlencvet/pct"
)

// A skeleton is the literal text around a hole. In it, these bytes stand for text that is not known.
const (
	HoleMark = "\x00" // one value
	GapMark  = "\x01" // text that may hold any delimiter
)

// A Spot is where a hole lands.
type Spot struct {
	// Place is empty if the text does not show it. It is URL if the hole
	// may be all of the URL, and Query if it may be all of the query.
	Place Place

	Scheme    string // in lower case, or HoleMark if it is not constant
	Preceding string // the skeleton of the same path, query or authority before the hole
	IsLink    bool   // markup shows the text to be a link
	Relative  bool   // it may be in the first segment of a relative reference
}

// Locate returns the spot between two skeletons of a text that an API takes
// for the place start. If start is empty, the text itself must show a URL.
func Locate(start Place, before, after string) Spot {
	if at := strings.LastIndex(before, GapMark); at >= 0 && !isOneValue(start) {
		start, before = "", HoleMark+before[at+1:]
		after = UpTo(after, GapMark)
	}
	switch start {
	case "":
		return inAnyText(before, after)
	case DSN:
		return inDSN(before, after)
	case URL:
		return inReference(before, after, true)
	case PlusPath: // a route, or a whole URL
		return inReference(before, after, true).WithPlusPath()
	case Path, Segment:
		return afterAuthority(Spot{}, before, after)
	case Query:
		return inQuery(Spot{}, before, after)
	case Body:
		return inBody(before, after)
	}
	return Spot{Place: start, Preceding: before}
}

// WithPlusPath returns the spot as it is for a server that reads a plus in a path as a space.
func (s Spot) WithPlusPath() Spot {
	if s.Place.Part() == Path || s.Place == URL {
		s.Place = PlusPath
	}
	return s
}

func isOneValue(start Place) bool {
	return start != Path && start != PlusPath && start.IsReadable()
}

// separators end a URL in prose, markup or a command line.
const separators = " \t\r\n\"<>`"

// IsEmbedded reports whether the text around a hole is more than a URL: prose, markup or a command line.
func IsEmbedded(before, after string) bool { return strings.ContainsAny(before+after, separators) }

// inAnyText locates a hole in text that need not be a URL.
func inAnyText(before, after string) Spot {
	if spot, ok := inParameter(before); ok {
		return spot
	}
	if isMySQL(before + HoleMark + after) {
		return inDSN(before, after)
	}
	if start, end, ok := inLink(before, after); ok {
		spot := inReference(start, end, false)
		spot.IsLink = true
		return spot
	}
	after = UpTo(after, separators)
	start := strings.LastIndexAny(before, separators) + 1
	word := before[start:]
	if at := strings.Index(word, "://"); at >= 0 && !strings.ContainsAny(word[:at], "/?") {
		return inReference(word[schemeStart(word[:at]):], after, false)
	}
	if start > 0 && opaqueScheme(word) == "" {
		return Spot{}
	}
	return inReference(word, after, false)
}

// schemeStart returns where the scheme begins that s ends with.
func schemeStart(s string) int {
	return strings.LastIndexFunc(s, func(r rune) bool { return !isWordByte(r) && r != '+' }) + 1
}

func isWordByte(r rune) bool {
	return r < utf8.RuneSelf && r != '~' && (pct.Component.Kept().Has(byte(r)) || string(r) == HoleMark)
}

// linkSchemes have a query in which a plus is a plus.
var linkSchemes = []string{"mailto", "otpauth", "sms"}

// opaqueScheme returns the scheme of a link that has no authority.
func opaqueScheme(s string) string {
	scheme, _, _ := strings.Cut(strings.ToLower(s), ":")
	if len(scheme) < len(s) && (scheme == "data" || slices.Contains(linkSchemes, scheme)) {
		return scheme
	}
	return ""
}

// inReference locates a hole in a URL reference, or with certain unset in what may be one.
func inReference(before, after string, certain bool) Spot {
	if spot, ok := inLocalURL(before, after, certain); ok {
		return spot
	}
	scheme, rest, found := strings.Cut(before, "//")
	name, hasColon := strings.CutSuffix(scheme, ":")
	// Have: "https://" or "//"
	// or one scheme inside another, as in "jdbc:postgresql://"
	if start := schemeStart(name); start > 0 && name[start-1] == ':' && !strings.ContainsAny(name, "/?#") {
		name = name[start:]
	}
	if isScheme := hasColon && schemeStart(name) == 0; found && (isScheme || scheme == "") {
		spot := Spot{Scheme: strings.ToLower(name)}
		if end := strings.IndexAny(rest, "/?#"); end >= 0 {
			if spot = afterAuthority(spot, rest[end:], after); isS3(rest[:end]) {
				return spot.WithPlusPath()
			}
			return spot
		}
		return inAuthority(spot, rest, after)
	}
	switch scheme := opaqueScheme(before); {
	case scheme == "data":
		return Spot{Scheme: scheme, Place: Data}
	case scheme != "":
		return afterAuthority(Spot{Scheme: scheme}, before[len(scheme):], after)
	case strings.ContainsAny(before, "?#"):
		return afterAuthority(Spot{}, before, after)
	}
	return inRelative(before, after, certain)
}

// inRelative locates a hole that no scheme, "?" or "#" is seen before.
func inRelative(before, after string, certain bool) Spot {
	rest := UpTo(after, "?#")
	switch {
	case strings.HasPrefix(after, "://"): // scheme + "://"
		return Spot{}
	case certain && strings.HasSuffix(before, HoleMark+HoleMark+"=") && !strings.Contains(before, "/"): // http.Get(base + key + "=" + s)
		return inQuery(Spot{}, before, after)
	case strings.Contains(before, "&"), StartsWithKey(before + HoleMark + UpTo(after, "/")):
		return inPairs(before, after)
	case !certain && isBetweenUserAndHost(before, after):
		return Spot{Place: Password}
	case certain && before == "" && strings.HasPrefix(after, "/"): // http.Get(s + "/a")
		return Spot{Place: FirstSegment, Relative: true}
	case certain && before == "": // http.Get(s)
		return Spot{Place: URL, Relative: true}
	case strings.Contains(before+rest, "/"): // "items/" + s
		spot := afterAuthority(Spot{}, before, after)
		spot.Relative = !strings.Contains(before, "/")
		return spot
	}
	return Spot{Preceding: before}
}

// inPairs locates a hole in text like "a=1&b=" + s. One pair alone may be anything.
func inPairs(before, after string) Spot {
	literals := before + UpTo(after, "?#")
	mayBeAllOfIt := before == "" && !strings.HasPrefix(after, "=") // base + "&a=1"
	if mayBeAllOfIt || !strings.Contains(literals, "&") || !strings.Contains(literals, "=") {
		return Spot{}
	}
	return inQuery(Spot{}, before, after)
}

// isBetweenUserAndHost reports whether the text is like user + ":" + s + "@" + host.
func isBetweenUserAndHost(before, after string) bool {
	return strings.HasSuffix(before, ":") && strings.HasPrefix(after, "@") && !strings.Contains(before, "/")
}

// StartsWithKey reports whether s begins like key=.
func StartsWithKey(s string) bool {
	key, _, found := strings.Cut(s, "=")
	return found && key != "" && !strings.ContainsFunc(key, func(r rune) bool { return !isWordByte(r) && !strings.ContainsRune("[]%$", r) })
}

// UpTo returns s up to the first of the delimiters.
func UpTo(s, delimiters string) string {
	if end := strings.IndexAny(s, delimiters); end >= 0 {
		return s[:end]
	}
	return s
}

// LastPair returns what follows the last "?" or "&" in s: the pair of a query that it ends in.
func LastPair(s string) string { return s[strings.LastIndexAny(s, "?&")+1:] }

func inAuthority(spot Spot, before, after string) Spot {
	spot.Preceding = before
	rest := UpTo(after, "/?#")
	switch {
	case strings.ContainsAny(before, "&="):
		return inQuery(spot, before, after)
	case !strings.Contains(rest, "@"):
		spot.Preceding = before[strings.LastIndexByte(before, '@')+1:]
		// Have: "https://" + s + "/a"
		if spot.Preceding+rest == "" && slices.Contains(webSchemes, spot.Scheme) {
			spot.Place = Host
		}
	case isMongo(spot.Scheme) && strings.Contains(before+rest, ":"):
		spot.Place = MongoCredential
	case strings.Contains(before, ":") && isPostgres(spot.Scheme):
		spot.Place = LibpqPassword
	case strings.Contains(before, ":"):
		spot.Place = Password
	default:
		spot.Place = User
	}
	return spot
}

// afterAuthority locates a hole in a path, query and fragment.
func afterAuthority(spot Spot, before, after string) Spot {
	if _, fragment, found := strings.Cut(before, "#"); found {
		spot.Place, spot.Preceding = Fragment, fragment
		return spot
	}
	if _, query, found := strings.Cut(before, "?"); found {
		return inQuery(spot, query, after)
	}
	spot.Preceding = before
	segment := before[strings.LastIndexByte(before, '/')+1:]
	// A hole, or a branch that was not taken, may hold the "?" of a key=value.
	afterKey := strings.Contains(before, "&") || strings.Contains(segment, "=") && !strings.HasPrefix(after, "/")
	if !afterKey && !strings.HasPrefix(after, "=") && !strings.HasPrefix(after, "&") {
		spot.Place = Path
	}
	if spot.Place == Path && isMongo(spot.Scheme) {
		spot.Place = MongoDatabase
	}
	return spot
}

var s3Host = regexp.MustCompile(`(^|\.)s3([.-][\w\x00-]+)*\.amazonaws\.com(\.cn)?$`)

// isS3 reports whether a host is one of Amazon's storage, which reads a plus in a key as a space.
func isS3(host string) bool { return strings.Contains(host, ".amazonaws.") && s3Host.MatchString(host) }

var webSchemes = []string{"http", "https", "ws", "wss"}

// IsWeb reports whether the URL is one for a web server, or does not show its scheme.
func (s Spot) IsWeb() bool {
	return s.Scheme == "" || s.Scheme == HoleMark || slices.Contains(webSchemes, s.Scheme)
}

func inQuery(spot Spot, before, after string) Spot {
	spot.Preceding = before
	pair := before[strings.LastIndexByte(before, '&')+1:]
	switch {
	case strings.Contains(before, "#"):
		spot.Place = Fragment
	case slices.Contains(linkSchemes, spot.Scheme):
		spot.Place = LinkValue
	case !strings.Contains(pair, "=") && !strings.Contains(UpTo(after, "&#"), "="):
		spot.Place = Query
	case isPostgres(spot.Scheme):
		spot.Place = LibpqValue
	case strings.Contains(pair, "="):
		spot.Place = QueryValue
	default:
		spot.Place = QueryKey
	}
	return spot
}

// inBody locates a hole in a request body, which is a form if it looks like one.
func inBody(before, after string) Spot {
	whole := before + HoleMark + after
	if !StartsWithKey(whole) || strings.ContainsAny(whole, separators) {
		return inAnyText(before, after)
	}
	spot := inQuery(Spot{}, before, after)
	if spot.Place == QueryValue {
		spot.Place = FormValue
	}
	return spot
}
