package codec

import (
	"errors"
	"io"
	"strings"

	"github.com/urlencvet/urlencvet/pct"
)

const inspectUsage = `usage: urlencvet inspect [URL ...]

Shows the parts of each URL, or else of each line of standard input, as sent
and as decoded, and points out what looks wrong. A URL inside another is
unfolded. Passwords are masked.
`

const lengthLimit = 2083 // the longest URL that old clients pass on whole

var errPasswordSpills = errors.New("not shown, as a password seems to hold a raw /, ? or #, which ends the host; write %2F, %3F or %23")

// Inspect runs "urlencvet inspect" and returns its exit status.
func Inspect(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	separator := ""
	convert := func(url string) (string, error) {
		out, err := inspect(strings.TrimSpace(url))
		if out != "" {
			out, separator = separator+out, "\n"
		}
		return out, err
	}
	return command{"inspect", inspectUsage, nil, convert}.run(args, stdin, stdout, stderr)
}

// inspect returns the table of url's parts, and an error if one is broken.
func inspect(url string) (string, error) {
	if url == "" {
		return "", nil
	}
	masked, passwords := maskPasswords(url)
	if passwordSpills(masked, passwords) {
		return "", errPasswordSpills
	}
	r := report{passwords: passwords}
	r.row("PART", "SENT", "DECODED")
	r.url(masked)
	r.otherPasswords()
	if len(url) > lengthLimit {
		r.note("the URL is %d bytes long, and old clients cut it at %d", len(url), lengthLimit)
	}
	return r.table.String(), r.firstFault
}

// passwordSpills recognises //user:pass/word@host. Its host is "user", so the
// parts of the masked URL are not those that a client would see.
func passwordSpills(masked string, passwords []string) bool {
	isOwn := len(passwords) > 0 && splitAddress(withTwoSlashes(masked)).hasPassword
	return isOwn && strings.ContainsAny(passwords[0], "/?#")
}

// otherPasswords checks the masked text that has no row of its own.
func (r *report) otherPasswords() {
	for _, password := range r.passwords {
		if _, err := pct.Component.Decode(password); err != nil {
			r.fault("password", "in a masked password: "+errors.Unwrap(err).Error())
		}
	}
}
