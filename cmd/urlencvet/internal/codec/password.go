package codec

import (
	"regexp"
	"strings"
)

// This file finds the passwords in user:password@host, without any decoding. It
// does not go by one grammar: a mistyped URL holds a real password all the same.

var (
	// Browsers take a backslash for a slash, and skip tabs and line breaks.
	beforeAuthority = regexp.MustCompile(`(?i)\b(?:` + webSchemes + `|sips?):[/\\\t\r\n]*|[:/\\][\t\r\n]*[/\\][/\\\t\r\n]*`)

	hostAndPort = regexp.MustCompile(`^(?:\[[^\]]*\]|[^:]*)(?::\d+(?:,[^:,]+:\d+)*(?:;\w+=.*)?)?$`)

	// In u:P@ss#1@db the apparent host has no dot, and a likelier one follows.
	hostInsidePassword = regexp.MustCompile(`(?i)^[^./:?#\[]*(?:/[^/=@]|[?#])(?:[^=]*[^/=])?@(?:[a-z\[]|\d+(?:\.\d+){3})`)

	beforeDrive = regexp.MustCompile(`(?i)(?:///|file:/+)$`)
	driveLetter = regexp.MustCompile(`(?i)^[a-z]:[/\\]`)

	bareUser = regexp.MustCompile(`^(?:[^\s/?#:{\[@][^\s/?#:{\[]*)?:\S`)

	// notBareUser is what else starts like user:password@host.
	notBareUser = startsWithAny(
		`[\w+.:="'<(-]*(?::|%(?:25)*3A)(?:/|%(?:25)*2F){2}`,
		`(?:`+webSchemes+`):(?:[/\\]|[^@]*:)`,
		`(?:mailto|tel|sms|xmpp|acct|cid|mid|npm|jsr|from|to|b?cc):[^:@]*(?:[@?]|$)`,
		`sips?:|javascript:|file:/|magnet:\?|git@`,
		`pkg:[^:@]*/|data:[^:@]*,|urn:[\w-]+:|tag:[^:]*,\d{4}`,
		`[\w.-]+:[\w.-]+@sha\d+:[0-9a-f]{64}|:~:`, // an image and its digest; a text fragment
		`(?:localhost|[\w-]+\.[\w.-]+):\d+[/?#]`,
		anyScheme+`:[^@]*[?&][\w-]+=[^&@]*@[\w.-]+\.[a-z]+(?:[&#]|$)`, // app:/login?email=me@example.com
	)
)

// barePassword finds the password of a text that starts user:password@host.
func barePassword(text string) []span {
	if !strings.Contains(text, "@") || !bareUser.MatchString(text) {
		return nil
	}
	var inPort []span
	if !plainScheme.MatchString(upToAny(text, ":")) {
		inPort = newAtText(text).passwordInPort(0, false)
	}
	if notBareUser.MatchString(text) {
		return inPort
	}
	authority := authorityOf(text, "/?#")
	if !strings.Contains(authority, "@") {
		authority = text
	}
	return union(passwordOf(authority, 0), inPort)
}

// authorityPasswords finds the password of each URL anywhere in text.
func authorityPasswords(text string) (found []span) {
	t, firstWordEnd := newAtText(text), len(upToAny(text, `?#" `))
	done := 0
	for _, match := range beforeAuthority.FindAllStringIndex(text[:t.lastAt+1], -1) {
		start, ends := match[1], "/?#"
		if start < done || isDrive(text[:start], text[start:]) {
			continue
		}
		if start > firstWordEnd {
			ends += `&" ` // the delimiters of what carries the URL
		}
		authority := authorityOf(text[start:], ends)
		password := passwordOf(authority, start)
		found, done = append(found, password...), start+len(authority)
		hostStart := start + strings.LastIndexByte(authority, '@') + 1
		found = append(found, t.passwordInPort(hostStart, password != nil)...)
	}
	return found
}

// isDrive recognises the C:/ of file:///C:/me@work.
func isDrive(before, rest string) bool {
	end := before[max(0, len(before)-len("file://")):]
	return beforeDrive.MatchString(end) && driveLetter.MatchString(rest)
}

// authorityOf returns text up to the first of ends, or all of it if that
// delimiter seems to be part of a password.
func authorityOf(text, ends string) string {
	authority := upToAny(text, ends)
	hostStart := strings.LastIndexByte(authority, '@') + 1
	hasPassword := strings.Contains(authority[:hostStart], ":")
	isCutAfterAt := hasPassword && hostInsidePassword.MatchString(text[hostStart:])
	if isCutAfterAt || !hostAndPort.MatchString(authority[hostStart:]) {
		return text
	}
	return authority
}

// passwordOf finds the password, if any, of an authority that lies at offset.
func passwordOf(authority string, offset int) []span {
	at := strings.LastIndexByte(authority, '@')
	colon := strings.IndexByte(authority, ':')
	if colon < 0 || at < colon {
		return nil
	}
	return []span{{offset + colon + 1, offset + at}}
}

func upToAny(text, chars string) string {
	if end := strings.IndexAny(text, chars); end >= 0 {
		return text[:end]
	}
	return text
}
