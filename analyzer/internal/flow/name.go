package flow

import (
	"slices"
	"strings"
	"unicode"

	"github.com/urlencvet/urlencvet/analyzer/internal/text"
)

// words splits an identifier into lower-case words.
func words(name string) []string {
	var b strings.Builder
	previous := ' '
	for _, r := range name {
		if unicode.IsUpper(r) && unicode.IsLower(previous) {
			b.WriteByte(' ')
		}
		b.WriteRune(unicode.ToLower(r))
		previous = r
	}
	return strings.FieldsFunc(b.String(), func(r rune) bool { return !unicode.IsLetter(r) })
}

// HasWord reports whether a word of an identifier begins with one of the stems.
func HasWord(name string, stems ...string) bool {
	return slices.ContainsFunc(words(name), func(word string) bool {
		return slices.ContainsFunc(stems, func(stem string) bool { return strings.HasPrefix(word, stem) })
	})
}

func isLogger(name string) bool {
	name = strings.TrimSuffix(strings.TrimRight(strings.ToLower(name), "f0123456789"), "ln")
	return slices.Contains([]string{
		"log", "logger", "logging", "logrus", "klog", "glog", "zap", "zerolog", "errors", "xerrors", "print",
		"trace", "debug", "info", "notice", "warn", "warning", "error", "fatal", "panic", "wrap", "msg",
	}, name)
}

// named returns the kind of a use of t under a name, which may show it to be a key or a file name.
func named(kind text.UseKind, name string, t *text.Term) text.UseKind {
	if kind != text.Leave && kind != text.Return || !t.Has(text.HasSyntax|text.HasParam|text.Notable) ||
		!HasWord(name, "key", "file", "dir", "folder", "cache", "disk", "hash", "signature", "canonical", "lock", "topic") ||
		HasWord(name, "url", "uri", "link", "href", "route", "endpoint") ||
		hasScheme(t) {
		return kind
	}
	return text.Identify
}
