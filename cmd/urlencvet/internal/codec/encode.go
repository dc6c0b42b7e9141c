package codec

import (
	"fmt"
	"io"
	"unicode/utf8"

	"golang.org/x/net/idna"

	"github.com/urlencvet/urlencvet/pct"
)

const encodeUsage = `usage: urlencvet encode [-mode component|path|url|form] [TEXT ...]

Percent-encodes each TEXT, or else each line of standard input.

  component  one value or path segment; a space is %20 (the default)
  path       several segments; like component, but / stays
  url        a whole address; delimiters stay, a non-ASCII host becomes Punycode
  form       a form field; a space is +
`

// Encode runs "urlencvet encode" and returns its exit status.
func Encode(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	mode := pct.Component
	convert := func(text string) (string, error) {
		if mode == pct.URL {
			var err error
			if text, err = withASCIIHost(text); err != nil {
				return "", err
			}
		}
		return mode.Encode(text) + "\n", nil
	}
	useMode := func(chosen pct.Mode) { mode = chosen }
	return command{"encode", encodeUsage, modeOption(useMode), convert}.run(args, stdin, stdout, stderr)
}

// withASCIIHost returns url with its host in Punycode.
func withASCIIHost(url string) (string, error) {
	a := splitAddress(url)
	if pct.Range(0, utf8.RuneSelf-1).HasAll(a.host) {
		return url, nil
	}
	// Like a browser, and unlike idna.Lookup, allow my_host and r3---cdn.
	profile := idna.New(idna.MapForLookup(), idna.BidiRule(), idna.StrictDomainName(false), idna.CheckHyphens(false))
	host, err := profile.ToASCII(a.host)
	if err != nil {
		return "", fmt.Errorf("host %q has no Punycode form: %w", a.host, err)
	}
	// The mapping drops some characters and turns others into delimiters.
	if host == "" || !utf8.ValidString(a.host) || !pct.Component.Kept().HasAll(host) {
		return "", fmt.Errorf("host %q has a character that no host name may have", a.host)
	}
	return url[:a.hostOffset] + host + url[a.hostOffset+len(a.host):], nil
}
