package directive

import (
	"go/token"
	"regexp"
	"strings"
)

// A Remark is a comment, or one of several on a line: //nolint:gosec //urlencvet:ignore wrong-escape the server wants it
type Remark struct {
	Pos, End token.Pos
	IsLast   bool // of its line
	text     string
}

var (
	nextRemark = regexp.MustCompile(`\s+//|\b//urlencvet:`)
	forALinter = regexp.MustCompile(`^// ?(\w+:\S|nolint|#nosec)`)
)

// remarksIn returns those of a comment. One that stands in a sentence or an example of the documentation is only spoken of.
func remarksIn(at placement) (remarks []Remark) {
	text, start := at.comment.Text, 0
	if !strings.HasPrefix(text, "//") {
		return nil
	}
	remark := func(end int) Remark {
		return Remark{at.comment.Pos() + token.Pos(start), at.comment.Pos() + token.Pos(end), end == len(text), text[start:end]}
	}
	for _, gap := range nextRemark.FindAllStringIndex(text, -1) {
		remarks, start = append(remarks, remark(gap[0])), gap[0]+strings.Index(text[gap[0]:], "//")
	}
	remarks = append(remarks, remark(len(text)))
	if forALinter.MatchString(text) || at.isTrailing() {
		return remarks
	}
	return remarks[:1]
}

// body returns what follows the slashes, and a space after them.
func (r Remark) body() string { return strings.TrimPrefix(r.text[len("//"):], " ") }

// isProse reports whether a remark that begins with the name of this linter is like "// urlencvet: see the manual".
func (r Remark) isProse(rest string) bool {
	return strings.HasPrefix(r.text, "// ") && (rest == "" || rest[0] == ' ')
}
