package interp

import (
	"slices"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
)

// A test for ".." is often of a URL that was parsed, or of a request, whose text is not followed.
// So it counts for all that its function sends.

// isDots reports whether t is a constant such as "..", "/../" or a pattern for those.
func isDots(t *term.Term) bool {
	return t.Form == term.Const && (strings.Trim(t.Str, "/") == ".." || strings.Contains(t.Str, `\.\.`))
}

// testsDots reports whether the call is like strings.Contains(route, ".."), or that of a helper which makes one.
func (c *call) testsDots() bool {
	if c.Callee != nil && slices.Contains([]string{"IsLocal", "ValidPath"}, c.Callee.Name()) && c.in.apis.IsStandard(c.Callee) {
		return true
	}
	return c.TestsDots || slices.ContainsFunc(c.Args, func(arg *term.Term) bool {
		return isDots(arg) || arg.Form == term.Func && arg.Body.TestsDots
	})
}

// isTrimOf reports whether a text is like path.Clean(of).
func isTrimOf(text, of *term.Term) bool {
	return text.Op == term.Trim && text.Args[0].Core().Shape() == of.Core().Shape()
}
