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
