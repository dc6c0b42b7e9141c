package codec

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/net/idna"

	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/printable"
	"github.com/urlencvet/urlencvet/pct"
)

const inspectUsage = `usage: urlencvet inspect [URL ...]

Shows the parts of each URL, or else of each line of standard input, as sent
and as decoded, and points out what looks wrong. The password is masked.
`

const (
	mask        = "****"
	lengthLimit = 2083 // the longest URL that old clients pass on whole
)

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
	a := splitAddress(url)
	if passwordSpills(a) {
		return "", errors.New("not shown, as a password seems to hold a raw /, ? or #, which ends the host; write %2F, %3F or %23")
	}
	var r report
	r.row("PART", "SENT", "DECODED")
	r.scheme(a.scheme)
	r.authority(a)
	r.path(a)
	r.query(a.query)
	if a.hasFragment {
		r.part("fragment", a.fragment, pct.Component)
	}
	if len(url) > lengthLimit {
		r.note("the URL is %d bytes long, and old clients cut it at %d", len(url), lengthLimit)
	}
	return r.table.String(), r.firstFault
}

// passwordSpills recognises //user:pass/word@host, which has the host "user",
// the port "pass" and the rest of the password in parts that are not masked.
func passwordSpills(a address) bool {
	return a.hasPort && !isNumber(a.port) && strings.Contains(a.path+a.query+a.fragment, "@")
}

func isNumber(s string) bool { return s != "" && pct.Range('0', '9').HasAll(s) }

// A report is a table with a row for each part, and notes under the rows.
type report struct {
	table      strings.Builder
	firstFault error
}

func (r *report) row(name, sent, decoded string) {
	cell := func(s string) string { return cmp.Or(printable.Text(s), "(empty)") }
	fmt.Fprintf(&r.table, "%-12s %-27s  %s\n", name, cell(sent), cell(decoded))
}

func (r *report) note(format string, args ...any) {
	fmt.Fprintf(&r.table, "  ! %s\n", printable.Text(fmt.Sprintf(format, args...)))
}

// fault notes what makes the named part unreadable.
func (r *report) fault(name, problem string) {
	r.note("%s", problem)
	if r.firstFault == nil {
		r.firstFault = fmt.Errorf("%s: %s", name, problem)
	}
}

func (r *report) scheme(scheme string) {
	if scheme != "" {
		r.row("scheme", scheme, strings.ToLower(scheme))
	}
}

func (r *report) authority(a address) {
	if a.hasUser {
		r.part("user", a.user, pct.Component)
	}
	if a.hasPassword {
		r.password(a.password)
	}
	if a.hasAuthority {
		r.host(a.host)
	}
	if a.hasPort {
		r.row("port", a.port, a.port)
		if a.port != "" && !isNumber(a.port) {
			r.fault("port", "not a number")
		}
	}
}

// password says what is wrong with the password, and quotes none of it.
func (r *report) password(sent string) {
	r.row("password", mask, mask)
	if _, err := pct.Component.Decode(sent); err != nil {
		r.fault("password", errors.Unwrap(err).Error())
	} else if doubleEscape(sent) != "" {
		r.note("looks encoded twice")
	}
}

func (r *report) host(sent string) {
	decoded, ok := r.decode("host", sent, pct.Component)
	if !ok {
		return
	}
	name, err := idna.ToUnicode(strings.ToLower(decoded))
	if err != nil || strings.HasPrefix(decoded, "[") {
		name = decoded
	}
	r.row("host", sent, name)
	if strings.Contains(sent, "%") && !strings.HasPrefix(sent, "[") {
		r.note("a host takes Punycode, not percent escapes")
	}
}

func (r *report) path(a address) {
	if a.path == "" {
		return
	}
	path, rooted := strings.CutPrefix(a.path, "/")
	// Without its //, user:password@host reads as a scheme and a path.
	if at := strings.LastIndexByte(path, '@'); at >= 0 && !rooted && a.scheme != "" && !strings.EqualFold(a.scheme, "mailto") {
		path = mask + path[at:]
	}
	for segment := range strings.SplitSeq(path, "/") {
		r.part("path segment", segment, pct.Component)
	}
}

func (r *report) query(query string) {
	for pair := range strings.FieldsFuncSeq(query, func(c rune) bool { return c == '&' }) {
		key, value, hasValue := strings.Cut(pair, "=")
		r.part("query key", key, pct.Form)
		if hasValue {
			r.part("query value", value, pct.Form)
		}
	}
}

// part adds the row of a part that is decoded in the given mode.
func (r *report) part(name, sent string, mode pct.Mode) {
	decoded, ok := r.decode(name, sent, mode)
	if !ok {
		return
	}
	r.row(name, sent, decoded)
	if escape := doubleEscape(sent); escape != "" {
		r.note("looks encoded twice: %s is read as %%%s", escape, strings.TrimPrefix(escape, "%25"))
	}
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

// doubleEscape returns the first escape in sent that decodes to another, such as %2520.
func doubleEscape(sent string) string {
	hex := pct.SetOf("0123456789ABCDEFabcdef")
	for _, after := range strings.Split(sent, "%25")[1:] {
		if len(after) >= 2 && hex.HasAll(after[:2]) {
			return "%25" + after[:2]
		}
	}
	return ""
}
