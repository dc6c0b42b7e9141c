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

// named returns the kind of a use of t under a name, which may show it to be signed, a key or a file name.
func named(kind text.UseKind, name string, t *text.Term) text.UseKind {
	switch {
	case kind != text.Leave && kind != text.Return, !t.Has(text.HasSyntax | text.HasParam | text.Notable):
		return kind
	case !isSigner(name) && !HasWord(name, "key", "file", "dir", "folder", "cache", "disk", "lock", "topic"):
		return kind
	case HasWord(name, "url", "uri", "link", "href", "route", "endpoint"), hasScheme(t):
		return kind
	case isSigner(name):
		return text.Sign
	}
	return text.Identify
}

// isSigner reports whether a name is like Sign, stringToSign or canonicalQuery, and unlike SignIn.
func isSigner(name string) bool {
	all := words(name)
	return HasWord(name, "hash", "hmac", "signature", "signing", "canonical") || len(all) > 0 && all[len(all)-1] == "sign"
}
