package codec

import (
	"regexp"
	"strconv"
	"strings"
)

// This file tells //host:80/a@b from //user:12/password@host, which the
// grammar cannot.

const doubtfulPortNote = "masked up to the @, as the host and port may be a user and the start of a password"

var (
	nameAndNumber = regexp.MustCompile(`^([^/?#:\[]*):(\d+)[/?#]`)
	certainHost   = regexp.MustCompile(`(?i)^(?:localhost|\d+(?:\.\d+){3})$`)
	usualPort     = regexp.MustCompile(`^(?:80|443|[3-9]\d{3}|27017)$`)

	// usualAt covers the @ of a query value, of /@name and of a version.
	usualAt = regexp.MustCompile(`[?&][\w.%\[\]-]+=[^&#?:]*|/@|@(?:v\d+\b|\dx\.|latest\b|sha\d+:|\d+(?:\.\d+){1,2}(?:$|[^.\d]))`)

	maskAfterPort = regexp.MustCompile(`^[^:]*:\d+[/?#]` + regexp.QuoteMeta(mask) + `@`)
)

// An atText is a text that knows where its last @ and its last unusual one are.
type atText struct {
	text              string
	lastAt, lastOddAt int
}

func newAtText(text string) atText {
	blank := func(usual string) string { return strings.Repeat(" ", len(usual)) }
	odd := usualAt.ReplaceAllStringFunc(text, blank)
	return atText{text, strings.LastIndexByte(text, '@'), strings.LastIndexByte(odd, '@')}
}

// passwordInPort finds what may be a password in an apparent host:port at start
// and the text after it. It masks the less, the more signs of a true host it sees.
func (t atText) passwordInPort(start int, hasPassword bool) []span {
	match := nameAndNumber.FindStringSubmatch(t.text[start:max(start, t.lastAt)])
	if match == nil || certainHost.MatchString(match[1]) {
		return nil
	}
	host, port := match[1], match[2]
	portStart, afterPort := start+len(host)+len(":"), start+len(match[0])
	signs := countTrue(hasPassword || strings.Contains(host, "."), usualPort.MatchString(port), t.lastOddAt < start)
	if _, err := strconv.ParseUint(port, 10, 16); err != nil || signs == 0 {
		return []span{{portStart, t.lastAt}}
	}
	if signs == 1 && afterPort < t.lastAt {
		return []span{{afterPort, t.lastAt}}
	}
	return nil
}

func countTrue(conditions ...bool) (count int) {
	for _, holds := range conditions {
		if holds {
			count++
		}
	}
	return count
}
