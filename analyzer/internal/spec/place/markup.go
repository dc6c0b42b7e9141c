package place

import (
	"slices"
	"strings"
)

// linkOpeners are the markup after which a link begins: in HTML, WebDAV, sitemaps, feeds and Markdown.
var linkOpeners = []string{`href="`, `src="`, `action="`, `<href>`, `:href>`, `<loc>`, `<link>`, markdownLink}

const markdownLink = "]("

func beginsLink(before string) bool {
	tag := before[max(strings.LastIndexByte(before, '<'), 0):]
	isOpener := func(opener string) bool { return strings.HasSuffix(before, opener) }
	return slices.ContainsFunc(linkOpeners, isOpener) && !strings.HasPrefix(tag, "</")
}
