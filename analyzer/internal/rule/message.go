package rule

import (
	"cmp"
	"fmt"
	"go/ast"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/excuse"
	"github.com/urlencvet/urlencvet/analyzer/internal/fix"
	"github.com/urlencvet/urlencvet/analyzer/internal/page"
	"github.com/urlencvet/urlencvet/analyzer/internal/term"
)

func (f fault) joint() string { return cmp.Or(f.relation, "reaches") }

// isElsewhere reports whether the other end is on another line.
func (r *Reporter) isElsewhere(f fault) bool {
	here, there := r.pass.Fset.Position(f.at), r.pass.Fset.Position(f.other.Pos)
	return !f.other.Symbol.IsZero() && there.IsValid() && (here.Line != there.Line || here.Filename != there.Filename)
}

func (r *Reporter) message(f fault) string {
	var b strings.Builder
	b.WriteString(f.what(r.valueName(f)))
	if !f.other.Symbol.IsZero() {
		fmt.Fprintf(&b, " %s %s", f.joint(), f.other.String())
	}
	if there := r.pass.Fset.Position(f.other.Pos); r.isElsewhere(f) {
		fmt.Fprintf(&b, " at %s:%d", filepath.Base(there.Filename), there.Line)
	}
	fmt.Fprintf(&b, ": %s; %s (%s)", withShortLiterals(f.proof), withShortLiterals(f.advice), f.Rule)
	return b.String()
}

// valueName returns the expression of the value where a finding stands, or nothing.
func (r *Reporter) valueName(f fault) string {
	_, isCall := r.edit.Expression(f.at).(*ast.CallExpr)
	switch {
	case f.Trip == nil:
		return fix.Spell(r.edit.ValueAt(f.at, ""))
	case f.Sink().Path() == page.Path && f.Use.Site.Pos == f.at: // the call is given all the data of a template
		return ""
	case f.Root.Site != nil && f.Root.Site.Pos == f.at: // r.FormValue(key) is not given the value
		return ""
	case f.Rule == excuse.MissingEscape && joiningOperand(f.Trip).Site.Pos == f.at:
		return fix.Spell(r.edit.OperandExpr(joiningOperand(f.Trip)))
	case f.Rule != excuse.MissingEscape && !isCall:
		return ""
	}
	return fix.Spell(r.edit.ValueAt(f.at, identifierOf(f.Root)))
}

// identifierOf returns the name that the code gives a value, or the function or field that it comes from.
func identifierOf(root *term.Term) string {
	if root.Site == nil {
		return root.Str
	}
	member := root.Site.Symbol.Member()
	return member[strings.LastIndexByte(member, '.')+1:]
}

// maxLiteral is how many characters of a literal a message shows.
const maxLiteral = 60

var quotedText = regexp.MustCompile(`"(?:[^"\\]|\\.)*"`)

// withShortLiterals cuts each long quoted text down to the part around its first percent sign, or else to its beginning.
func withShortLiterals(text string) string {
	return quotedText.ReplaceAllStringFunc(text, func(quoted string) string {
		literal, _ := strconv.Unquote(quoted)
		runes := []rune(literal)
		if len(runes) <= maxLiteral {
			return quoted
		}
		start := min(max(slices.Index(runes, '%')-maxLiteral/3, 0), len(runes)-maxLiteral)
		short := string(runes[start : start+maxLiteral])
		if start > 0 {
			short = "…" + short
		}
		if start+maxLiteral < len(runes) {
			short += "…"
		}
		return strconv.Quote(short)
	})
}
