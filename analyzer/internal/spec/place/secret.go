package place

import (
	"regexp"
	"strings"
)

// password matches one in a URL, in the address of MySQL, or under a key. Its one group that matches is the password.
var password = regexp.MustCompile(`(?i)//[^/?#:]*:(.*)@|^[^/:]*:(.*)@(?:tcp|unix|\x00)?[(/]|(?:pass|pwd|secret)[\w\[\]]*=('[^']*|[^&]*)`)

// HasPassword reports whether any of the bytes of a skeleton from one offset to another are constant, and part of a password.
func HasPassword(skeleton string, from, to int) bool {
	for _, groups := range password.FindAllStringSubmatchIndex(skeleton, -1) {
		start, end := max(groups[2], groups[4], groups[6], from), min(max(groups[3], groups[5], groups[7]), to)
		if start < end && strings.Trim(skeleton[start:end], HoleMark+GapMark) != "" {
			return true
		}
	}
	return false
}

// KeyBefore returns the key of the pair that a text ends in the "=" of, or nothing.
func KeyBefore(text string) string {
	pair, isOpen := strings.CutSuffix(text, "=")
	if !isOpen {
		return ""
	}
	return LastPair(pair)
}

// IsPassword reports whether the spot is that of a password: between the user name and the host, or under that key.
func (s Spot) IsPassword() bool {
	if s.Place.PlusIsSpace() {
		return opensPassword(s.Preceding)
	}
	return s.Scheme != "" && s.Place.Part() == Userinfo && strings.Contains(s.Preceding, ":")
}

func opensPassword(text string) bool {
	key := KeyBefore(text)
	return strings.EqualFold(key, "password") || strings.EqualFold(key, "passwd")
}

// ShowsPlainText reports whether a literal, or a printf format, leaves a place for a password or the path of a file.
func ShowsPlainText(literal string) bool {
	if !strings.ContainsAny(literal, "=:") {
		return false
	}
	for before := range strings.SplitSeq(literal, "%") {
		if opensPassword(before) || BeginsLocalURL(before) {
			return true
		}
	}
	return false
}
