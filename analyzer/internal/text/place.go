package text

import (
	"strings"

	"github.com/urlencvet/urlencvet/pct"
)

// A Place is a part of a URL, or of something written like one.
// The empty place is an unknown one.
type Place string

// The places that a contract can name.
const (
	URL        Place = "url"
	Path       Place = "path"
	Segment    Place = "segment"
	Query      Place = "query"
	QueryValue Place = "query-value"
	Userinfo   Place = "userinfo"
	Fragment   Place = "fragment"
	Host       Place = "host"
	DSN        Place = "dsn"
	CopySource Place = "copy-source"
	Body       Place = "body"     // of a request: a form if it looks like one
	Verbatim   Place = "verbatim" // sent as it is, and never decoded
)

// The places that only the surrounding text shows.
const (
	FirstSegment   Place = "first-segment"
	QueryKey       Place = "query-key"
	FormValue      Place = "form-value"
	LinkValue      Place = "link-value"
	User           Place = "user"
	Password       Place = "password"
	StrictPassword Place = "strict-password"
	LibpqPassword  Place = "libpq-password"
	LibpqValue     Place = "libpq-value"
	MongoDatabase  Place = "mongo-database"
	DSNCredential  Place = "dsn-credential"
	ExtFilename    Place = "ext-filename"
	Filename       Place = "filename"
	Data           Place = "data"

	// Anywhere is no place. Its escaper is right wherever text is decoded once.
	Anywhere Place = "anywhere"
	// Address is a whole URL whose delimiters are neither escaped nor decoded, as in pct.URL.
	Address Place = "address"
)

// A reader is how the receiver takes a value out of a place.
type reader struct {
	name       string
	delimiters string // end the value, or make the whole unreadable
	decoder    Place  // whose decoder it runs, if any
}

var readers = map[Place]reader{
	Path:           {"a path segment", "?#", Segment},
	Segment:        {"a path segment", "/?#", Segment},
	FirstSegment:   {"the first segment of a relative URL", ":?#", Segment},
	QueryKey:       {"a query key", "&=#; ", QueryValue},
	QueryValue:     {"a query value", "&#; ", QueryValue},
	FormValue:      {"a form body", "&;", QueryValue},
	LinkValue:      {"a link where a plus is not a space", "&#", Segment},
	Userinfo:       {"userinfo", "/?# ", Segment},
	User:           {"a user name", ":/?# ", Segment},
	Password:       {"a password", "/?# ", Segment},
	StrictPassword: {"MongoDB credentials", ":@/?# ", Segment},
	LibpqPassword:  {"a PostgreSQL password", "@/?# ", Segment},
	LibpqValue:     {"a PostgreSQL parameter", "&#", Segment},
	MongoDatabase:  {"a MongoDB database name", "?", QueryValue},
	DSNCredential:  {"MySQL credentials (never decoded)", "", ""},
	Fragment:       {"a fragment", "", Segment},
	Host:           {"a host", "/?#@%", ""},
	ExtFilename:    {"a filename* parameter", ` ()<>@,;:\"/[]?=`, Segment},
	Filename:       {"a filename parameter", "", Segment},
	Data:           {"a data URL", "#", Segment},
	CopySource:     {"an S3 copy source", "?", Segment},
	Verbatim:       {"text that is never decoded", "", ""},
}

// Describe names the place for a message.
func (p Place) Describe() string {
	if r, ok := readers[p]; ok {
		return r.name
	}
	return "a " + strings.ReplaceAll(string(p), "url", "URL")
}

// IsReadable reports whether one value can land in the place.
func (p Place) IsReadable() bool { return readers[p].name != "" }

// Read returns the value that the receiver takes from sent text,
// and false if it rejects the text.
func (p Place) Read(sent string) (string, bool) {
	r := readers[p]
	if end := strings.IndexAny(sent, r.delimiters); end >= 0 {
		if !p.endsAt(sent[end]) {
			return "", false
		}
		sent = sent[:end]
	}
	if r.decoder == "" {
		return sent, true
	}
	return r.decoder.Decode(sent)
}

// endsAt reports whether a delimiter cuts the value short, and is no error.
func (p Place) endsAt(delimiter byte) bool {
	switch p {
	case Path, Segment, QueryKey, QueryValue, FormValue, LinkValue, LibpqValue, MongoDatabase, Data:
		return delimiter != ' ' && delimiter != ';'
	case User:
		return delimiter == ':'
	case LibpqPassword:
		return delimiter == '@'
	}
	return false
}

// PlusIsSpace reports whether the place is form-encoded.
func (p Place) PlusIsSpace() bool { return p == Query || readers[p].decoder == QueryValue }

// Decode does what net/url's decoder for the place does.
func (p Place) Decode(s string) (string, bool) {
	mode := pct.Component
	if p.PlusIsSpace() {
		mode = pct.Form
	} else if p == Address {
		mode = pct.URL
	}
	plain, err := mode.DecodeBytes(s)
	return string(plain), err == nil
}

// Respelled are the bytes that one escaper writes and another does not.
const Respelled = "%+$&:=@"

// keptBy lists what net/url's escaper for a place keeps besides unreserved bytes.
var keptBy = map[Place]string{
	Segment:  "$&+:=@",
	Path:     "$&+,/:;=@",
	URL:      "$&+,/:;=@",
	Data:     "$&+,/:;=@",
	Userinfo: "$&+,;=",
	Fragment: "!$&()*+,/:;=?@",
	Address:  ":/?#[]@!$&'()*+,;=",
	Host:     `!"$&'()*+,:;<=>[]`,
}

// Encode does what net/url's escaper for the place does. For a place that has
// none it keeps only unreserved bytes, which is right wherever text is decoded.
func (p Place) Encode(s string) string {
	escaped := pct.Component.Kept().Union(pct.SetOf(keptBy[p])).Encode(s)
	if p.PlusIsSpace() {
		return strings.ReplaceAll(escaped, "%20", "+")
	}
	return escaped
}

// IsEscapeSequence reports whether s is one escaped byte, such as %2F.
func IsEscapeSequence(s string) bool {
	if len(s) != 3 || s[0] != '%' {
		return false
	}
	_, ok := Segment.Decode(s)
	return ok
}

// IsForOneValue reports whether the place's escaper hides every delimiter of a URL, so that one can be carried in another.
func (p Place) IsForOneValue() bool { return p == QueryValue || p == Segment || p == Anywhere }

// IsPassword reports whether the place is what follows the user name, for some reader.
func (p Place) IsPassword() bool { return p == Password || p == StrictPassword || p == LibpqPassword }
