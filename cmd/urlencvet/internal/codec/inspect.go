package codec

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/urlencvet/urlencvet/pct"
)

const inspectUsage = `usage: urlencvet inspect [-format text|json] [URL ...]

Shows the parts of each URL, or else of each line of standard input, as sent
and as decoded, and points out what looks wrong. A URL inside another is
unfolded. Passwords are masked. With -format json, each URL gets one line.
`

const lengthLimit = 2083 // the longest URL that old clients pass on whole

var errPasswordSpills = errors.New("not shown, as a password seems to hold a raw /, ? or #, which ends the host; write %2F, %3F or %23")

// Inspect runs "urlencvet inspect" and returns its exit status.
func Inspect(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	isJSON, separator := false, ""
	setFormat := func(name string) error {
		if isJSON = name == "json"; !isJSON && name != "text" {
			return errors.New("want text or json")
		}
		return nil
	}
	convert := func(url string) (string, error) {
		if url = strings.TrimSpace(url); url == "" {
			return "", nil
		}
		r := inspect(url)
		if isJSON {
			line, err := r.jsonLine()
			return line, cmp.Or(err, r.err())
		}
		out := r.table()
		if out != "" {
			out, separator = separator+out, "\n"
		}
		return out, r.err()
	}
	return command{"inspect", inspectUsage, option{"format", setFormat}, convert}.run(args, stdin, stdout, stderr)
}

func inspect(url string) *report {
	masked, passwords := maskPasswords(url)
	if passwordSpills(masked, passwords) {
		return &report{Error: errPasswordSpills.Error()}
	}
	r := &report{URL: masked, passwords: passwords}
	r.url(masked)
	r.otherPasswords()
	if querySemicolons(url) > querySemicolons(masked) {
		r.Notes = append(r.Notes, inMask+semicolonNote)
	}
	if len(url) > lengthLimit {
		r.Notes = append(r.Notes, fmt.Sprintf("the URL is %d bytes long, and old clients cut it at %d", len(url), lengthLimit))
	}
	return r
}

// err returns an error if a part is broken, or the URL is not shown.
func (r *report) err() error {
	if r.Error == "" {
		return nil
	}
	return errors.New(r.Error)
}

// passwordSpills recognises //user:pass/word@host. Its host is "user", so the
// parts of the masked URL are not those that a client would see.
func passwordSpills(masked string, passwords []string) bool {
	isOwn := len(passwords) > 0 && splitAddress(withTwoSlashes(masked)).hasPassword
	return isOwn && strings.ContainsAny(passwords[0], "/?#")
}

const inMask = "in a masked password: "

// otherPasswords checks the masked text that has no row of its own.
func (r *report) otherPasswords() {
	for _, password := range r.passwords {
		if _, err := pct.Component.Decode(password); err != nil {
			problem := inMask + errors.Unwrap(err).Error()
			r.Notes, r.Error = append(r.Notes, problem), cmp.Or(r.Error, "password: "+problem)
		}
		if escapedLineBreak.MatchString(password) {
			r.Notes = append(r.Notes, inMask+lineBreakNote)
		}
	}
}

func querySemicolons(url string) int { return strings.Count(splitAddress(url).query, ";") }
