package place

import (
	"regexp"
	"strings"
)

// LinkOpener matches the markup after which a link begins: in HTML and htmx, WebDAV, sitemaps, feeds and Markdown.
// Its groups are the name of an attribute and its quote.
var LinkOpener = regexp.MustCompile(`(?i)([\w-]*(?:href|src|action)|hx-(?:get|post|put|patch|delete))\s*=\s*(["'])|<(?:\w+:)?href>|<loc>|<link>|\]\(`)

// LinkEnd returns the bytes that end a link after such markup.
func LinkEnd(opener string) string {
	switch last := opener[len(opener)-1:]; last {
	case ">":
		return "<"
	case "(":
		return ") "
	default:
		return last
	}
}

// inLink returns the parts of two skeletons that are in one link, if markup opens one before the hole.
func inLink(before, after string) (start, end string, ok bool) {
	if !strings.ContainsAny(before, `"'>(`) {
		return "", "", false
	}
	const longestOpener = 40
	from := max(strings.LastIndexAny(before, separators)-longestOpener, 0)
	openers := LinkOpener.FindAllStringIndex(before[from:], -1)
	if openers == nil {
		return "", "", false
	}
	opener := openers[len(openers)-1]
	start, ends := before[from+opener[1]:], LinkEnd(before[from+opener[0]:from+opener[1]])+separators
	return start, UpTo(after, ends), !strings.ContainsAny(start, ends)
}
