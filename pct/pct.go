// Package pct percent-encodes and strictly decodes the text in URLs.
//
// Pick the [Mode] that fits the place where the text goes, and decode it with
// the same one:
//
//	pct.Component.Encode("a b/c") // a%20b%2Fc
//	pct.Path.Encode("a b/c?")     // a%20b/c%3F
//	pct.URL.Encode("a b/c?")      // a%20b/c?
//	pct.Form.Encode("a b/c")      // a+b%2Fc
//
// Text is UTF-8. Escapes are written in upper case and read in either case.
// Decoding gives the whole result or a [*DecodeError], never a part.
//
// No function allocates more than once on success. Encode and Decode do not
// allocate for text that stays as it is, nor do the Append forms when the
// result fits the buffer.
package pct

import "strconv"

// A Mode is one of the ways to percent-encode text.
// Encoding or decoding with a value other than the constants below panics.
type Mode uint8

const (
	// Component is for one value or path segment. It keeps only the unreserved
	// characters of RFC 3986: letters, digits and -._~. A space is %20.
	Component Mode = iota

	// URL is for a whole address. It also keeps the reserved characters
	// :/?#[]@!$&'()*+,;= and, like every mode, writes % as %25. Its decoder
	// leaves the escapes of reserved characters as they are, since turning %2F
	// into / would make it another address.
	URL

	// Form is application/x-www-form-urlencoded as the WHATWG URL Standard
	// defines it. It keeps letters, digits and *-._, and writes a space as +
	// and a plus as %2B. Its decoder reads both + and %20 as a space.
	Form

	// Path is for a path of several segments, such as a file name or an object
	// key. It is Component, but keeps /. It also decodes as Component does: a
	// plus stays, and %2F becomes /. Where a segment may hold a slash of its
	// own, split the path first.
	Path
)

var (
	alphanumeric = Range('0', '9').Union(Range('A', 'Z')).Union(Range('a', 'z'))
	unreserved   = alphanumeric.Union(SetOf("-._~"))
	reserved     = SetOf(":/?#[]@!$&'()*+,;=")

	keptSets = [...]Set{
		Component: unreserved,
		URL:       unreserved.Union(reserved),
		Form:      alphanumeric.Union(SetOf("*-._")),
		Path:      unreserved.Union(SetOf("/")),
	}
)

// Kept returns the bytes that m encodes as themselves.
// The space, which Form turns into +, is never among them.
func (m Mode) Kept() Set { return keptSets[m] }

// String returns "component", "url", "form" or "path".
func (m Mode) String() string {
	switch m {
	case Component:
		return "component"
	case URL:
		return "url"
	case Form:
		return "form"
	case Path:
		return "path"
	}
	return "Mode(" + strconv.Itoa(int(m)) + ")"
}
