package codec

import (
	"errors"
	"regexp"
	"strings"

	"golang.org/x/net/idna"

	"github.com/urlencvet/urlencvet/pct"
)

var webSlashes = regexp.MustCompile(`(?i)^(` + webSchemes + `):[/\\]*`)

// withTwoSlashes mends https:/host and https:\\host, as a browser does.
func withTwoSlashes(url string) string { return webSlashes.ReplaceAllString(url, "$1://") }

func (r *report) authority(a address) {
	if a.hasUser {
		r.userinfo(a)
	}
	if a.hasAuthority {
		r.host(a.host)
	}
	if a.hasPort {
		r.row("port", a.port, a.port)
		if !pct.Range('0', '9').HasAll(a.port) {
			r.fault("not a number")
		}
	}
}

func (r *report) userinfo(a address) {
	r.part("user", a.user)
	password := ""
	if a.hasPassword {
		password = r.takeOwnPassword()
		r.password(password)
	}
	r.noteIf(strings.Contains(a.user+password, `\`), backslashNote)
}

// takeOwnPassword returns what the mask in the outermost URL stands for.
func (r *report) takeOwnPassword() (password string) {
	if r.depth() == 0 && len(r.passwords) > 0 {
		password, r.passwords = r.passwords[0], r.passwords[1:]
	}
	return password
}

// password says what is wrong with the password, and quotes none of it.
func (r *report) password(sent string) {
	r.row("password", mask, mask)
	decoded, err := pct.Component.Decode(sent)
	if err != nil {
		r.fault(errors.Unwrap(err).Error())
	}
	r.noteIf(anEscape.MatchString(decoded), "looks encoded twice")
	r.noteIf(strings.Contains(sent, " "), spaceNote)
	r.noteIf(escapedLineBreak.MatchString(sent), lineBreakNote)
}

func (r *report) host(sent string) {
	decoded, ok := r.decode("host", sent, pct.Component)
	if !ok {
		return
	}
	isName := !strings.HasPrefix(sent, "[") && !strings.HasPrefix(decoded, "/") // not IPv6, nor a socket's path
	if name, err := idna.ToUnicode(strings.ToLower(decoded)); isName && err == nil {
		decoded = name
	}
	r.row("host", sent, decoded)
	r.noteIf(isName && strings.Contains(sent, "%"), "a host takes Punycode, not percent escapes")
	r.noteIf(strings.Contains(sent, " "), "a raw space, which no host may have")
	r.noteIf(escapedLineBreak.MatchString(sent), lineBreakNote)
}
