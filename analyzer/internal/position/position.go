// Package position tells which part of a URL a hole lands in, from the literal
// text on either side of it.
package position

import (
	"slices"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/text"
)

// A Spot is where a hole lands.
type Spot struct {
	// Place is empty if the text does not show it. It is text.URL if the hole
	// may be all of the URL, and text.Query if it may be all of the query.
	Place text.Place

	Scheme    string // in lower case, or text.HoleMark if it is not constant
	Preceding string // the skeleton of the same path, query or authority before the hole
	Relative  bool   // it may be in the first segment of a relative reference
}

// Locate returns the spot between two skeletons of a text that an API takes
// for the place start. If start is empty, the text itself must show a URL.
func Locate(start text.Place, before, after string) Spot {
	if at := strings.LastIndex(before, text.GapMark); at >= 0 && !isOneValue(start) {
		start, before = "", text.HoleMark+before[at+1:]
	}
	switch start {
	case "":
		return inAnyText(before, after)
	case text.DSN:
		return inDSN(before, after)
	case text.URL:
		return inReference(before, after, true)
	case text.Path, text.Segment:
		return afterAuthority(Spot{}, before, after)
	case text.Query:
		return inQuery(Spot{}, before, after)
	case text.Body:
		return inBody(before, after)
	}
	return Spot{Place: start, Preceding: before}
}

func isOneValue(start text.Place) bool {
	return start != text.Path && start.IsReadable()
}

// separators end a URL in prose, markup or a command line.
const separators = " \t\r\n\"<>`"

// IsEmbedded reports whether the text around a hole is more than a URL: prose, markup or a command line.
func IsEmbedded(before, after string) bool { return strings.ContainsAny(before+after, separators) }

// inAnyText locates a hole in text that need not be a URL.
func inAnyText(before, after string) Spot {
	if spot, ok := inDisposition(before); ok {
		return spot
	}
	if isMySQL(before + text.HoleMark + after) {
		return inDSN(before, after)
	}
	after = UpTo(after, separators)
	start := strings.LastIndexAny(before, separators) + 1
	word := before[start:]
	if at := strings.Index(word, "://"); at >= 0 && !strings.ContainsAny(word[:at], "/?") {
		return inReference(word[schemeStart(word[:at]):], after, false)
	}
	if start > 0 && !isLinkAttribute(before[:start]) && opaqueScheme(word) == "" {
		return Spot{}
	}
	return inReference(word, after, false)
}

func isLinkAttribute(before string) bool {
	return slices.ContainsFunc([]string{`href="`, `src="`, `action="`}, func(name string) bool {
		return strings.HasSuffix(before, name)
	})
}

// schemeStart returns where the scheme begins that s ends with.
func schemeStart(s string) int {
	return strings.LastIndexFunc(s, func(r rune) bool { return !isWordByte(r) && r != '+' }) + 1
}

func isWordByte(r rune) bool {
	return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9' || strings.ContainsRune("-._"+text.HoleMark, r)
}

// inDisposition locates a hole in the file name of a Content-Disposition header.
func inDisposition(before string) (Spot, bool) {
	before = strings.ToLower(before)
	semicolon := strings.LastIndexByte(before, ';')
	parameter := strings.TrimSpace(before[semicolon+1:])
	switch {
	case strings.HasPrefix(parameter, "filename*=") && strings.Count(parameter, "'") == 2:
		return Spot{Place: text.ExtFilename}, true
	case strings.HasPrefix(parameter, "filename=") && semicolon >= 0 && !strings.Contains(before, "?"):
		return Spot{Place: text.Filename}, true
	}
	return Spot{}, false
}

func isMySQL(s string) bool {
	return strings.Contains(s, "@tcp(") || strings.Contains(s, "@unix(") || strings.Contains(s, "@"+text.HoleMark+"(")
}

// inDSN locates a hole in user:password@tcp(address)/database?query.
func inDSN(before, after string) Spot {
	whole := before + text.HoleMark + after
	switch hasScheme := strings.Contains(whole, "://"); {
	case hasScheme && !isMySQL(whole):
		return inReference(before, after, true)
	case strings.Contains(before, "?") && strings.Contains(before, "/"):
		return afterAuthority(Spot{}, before, after)
	case hasScheme: // a tool that takes this form may decode it
		return Spot{}
	case isMySQL(after), strings.Contains(after, "@/"):
		return Spot{Place: text.DSNCredential}
	case strings.Contains(before, ")/"), strings.Contains(before, "@/"):
		return afterAuthority(Spot{}, before, after)
	case strings.HasSuffix(before, " password="), strings.HasSuffix(before, " password='"): // PostgreSQL's key=value form
		return Spot{Place: text.Verbatim}
	}
	return Spot{}
}

// opaqueScheme returns the scheme of a link that has no authority.
func opaqueScheme(s string) string {
	scheme, _, _ := strings.Cut(strings.ToLower(s), ":")
	if len(scheme) < len(s) && slices.Contains([]string{"mailto", "data", "otpauth", "sms"}, scheme) {
		return scheme
	}
	return ""
}

// inReference locates a hole in a URL reference, or with certain unset in what may be one.
func inReference(before, after string, certain bool) Spot {
	scheme, rest, found := strings.Cut(before, "//")
	if found && (scheme == "" || strings.HasSuffix(scheme, ":") && schemeStart(scheme[:len(scheme)-1]) == 0) {
		spot := Spot{Scheme: strings.ToLower(strings.TrimSuffix(scheme, ":"))}
		if end := strings.IndexAny(rest, "/?#"); end >= 0 {
			return afterAuthority(spot, rest[end:], after)
		}
		return inAuthority(spot, rest, after)
	}
	switch scheme := opaqueScheme(before); {
	case scheme == "data":
		return Spot{Scheme: scheme, Place: text.Data}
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
	case strings.HasPrefix(after, "://"):
		return Spot{}
	case strings.Contains(before, "&"), StartsWithKey(before + text.HoleMark + UpTo(after, "/")):
		if strings.Contains(before+rest, "&") && strings.Contains(before+rest, "=") && (before != "" || rest[0] == '=') {
			return inQuery(Spot{}, before, after)
		}
		return Spot{}
	case !strings.Contains(before, "/") && strings.HasSuffix(before, ":") && strings.HasPrefix(after, "@") && !certain:
		return Spot{Place: text.Password}
	case before == "" && certain && strings.HasPrefix(after, "/"):
		return Spot{Place: text.FirstSegment, Relative: true}
	case before == "" && certain:
		return Spot{Place: text.URL, Relative: true}
	case strings.Contains(before+rest, "/"):
		spot := afterAuthority(Spot{}, before, after)
		spot.Relative = !strings.Contains(before, "/")
		return spot
	}
	return Spot{Preceding: before}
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

func inAuthority(spot Spot, before, after string) Spot {
	spot.Preceding = before
	rest := UpTo(after, "/?#")
	switch {
	case strings.ContainsAny(before, "&="):
		return inQuery(spot, before, after)
	case !strings.Contains(rest, "@"):
		spot.Preceding = before[strings.LastIndexByte(before, '@')+1:]
		if spot.Preceding == "" && rest == "" && slices.Contains([]string{"http", "https", "ws", "wss"}, spot.Scheme) {
			spot.Place = text.Host
		}
	case strings.HasPrefix(spot.Scheme, "mongodb") && strings.Contains(before+rest, ":"):
		spot.Place = text.StrictPassword
	case strings.Contains(before, ":") && isPostgres(spot.Scheme):
		spot.Place = text.LibpqPassword
	case strings.Contains(before, ":"):
		spot.Place = text.Password
	default:
		spot.Place = text.User
	}
	return spot
}

// afterAuthority locates a hole in a path, query and fragment.
func afterAuthority(spot Spot, before, after string) Spot {
	if _, fragment, found := strings.Cut(before, "#"); found {
		spot.Place, spot.Preceding = text.Fragment, fragment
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
		spot.Place = text.Path
	}
	if spot.Place == text.Path && strings.HasPrefix(spot.Scheme, "mongodb") {
		spot.Place = text.MongoDatabase
	}
	return spot
}

func isPostgres(scheme string) bool {
	return strings.HasPrefix(scheme, "postgres") || strings.HasPrefix(scheme, "pgx")
}

// databaseSchemes are the beginnings of the schemes that database drivers read, each by rules of its own.
var databaseSchemes = []string{
	"postgres", "pgx", "cockroach", "mongodb", "mysql", "mariadb", "sqlserver", "mssql", "oracle", "sqlite", "redis", "clickhouse", "snowflake",
}

// IsDatabase reports whether the spot is in the URL of a database.
func (s Spot) IsDatabase() bool {
	return slices.ContainsFunc(databaseSchemes, func(prefix string) bool { return strings.HasPrefix(s.Scheme, prefix) })
}

// IsWeb reports whether the URL is one for a web server, or does not show its scheme.
func (s Spot) IsWeb() bool {
	return slices.Contains([]string{"", text.HoleMark, "http", "https", "ws", "wss"}, s.Scheme)
}

func inQuery(spot Spot, before, after string) Spot {
	spot.Preceding = before
	pair := before[strings.LastIndexByte(before, '&')+1:]
	switch {
	case strings.Contains(before, "#"):
		spot.Place = text.Fragment
	case spot.Scheme == "mailto" || spot.Scheme == "otpauth" || spot.Scheme == "sms":
		spot.Place = text.LinkValue
	case !strings.Contains(pair, "=") && !strings.Contains(UpTo(after, "&#"), "="):
		spot.Place = text.Query
	case isPostgres(spot.Scheme):
		spot.Place = text.LibpqValue
	case strings.Contains(pair, "="):
		spot.Place = text.QueryValue
	default:
		spot.Place = text.QueryKey
	}
	return spot
}

// inBody locates a hole in a request body, which is a form if it looks like one.
func inBody(before, after string) Spot {
	whole := before + text.HoleMark + after
	if !StartsWithKey(whole) || strings.ContainsAny(whole, separators) {
		return inAnyText(before, after)
	}
	spot := inQuery(Spot{}, before, after)
	if spot.Place == text.QueryValue {
		spot.Place = text.FormValue
	}
	return spot
}
