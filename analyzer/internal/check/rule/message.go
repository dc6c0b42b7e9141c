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

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/page"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/trip"
	"github.com/urlencvet/urlencvet/analyzer/internal/fix/edit"
	"github.com/urlencvet/urlencvet/internal/outcome"
)

func (f *fault) joint() string { return cmp.Or(f.relation, "passed to") }

// isElsewhere reports whether the other end is on another line.
func (r *Reporter) isElsewhere(f *fault) bool {
	here, there := r.pass.Fset.Position(f.at), r.pass.Fset.Position(f.other.Pos)
	return !f.other.Symbol.IsZero() && there.IsValid() && (here.Line != there.Line || here.Filename != there.Filename)
}

// message says what is wrong, shows one value, and ends with what to write.
func (r *Reporter) message(f *fault) string {
	other := f.other.String()
	if f.relation == "" && f.other.IsImported() { // the function that this package calls says enough
		other = f.other.In
	}
	if there := r.pass.Fset.Position(f.other.Pos); r.isElsewhere(f) {
		other += fmt.Sprintf(" at %s:%d", filepath.Base(there.Filename), there.Line)
	}
	what := f.what(r.shownValue(f))
	rest := fmt.Sprintf(": %s; %s (%s)", withShortLiterals(f.proof), withShortLiterals(f.advice), f.Rule)
	switch whole := fmt.Sprintf("%s (%s %s)%s", what, f.joint(), other, rest); {
	case f.other.Symbol.IsZero():
		return what + rest
	case f.relation != "":
		return what + " " + f.relation + " " + other + rest
	case len(whole) <= maxMessage: // the steps of the finding tell where the text goes too
		return whole
	}
	return what + rest
}

const maxMessage = 200

// shownValue is valueName without the constants that may be a password.
func (r *Reporter) shownValue(f *fault) string {
	value := r.valueName(f)
	if f.Trip != nil && stringLiteral.MatchString(value) && (f.IsNearPassword() || r.index.IsSecret(f.Trip)) {
		return stringLiteral.ReplaceAllLiteralString(value, "…")
	}
	return value
}

// valueName returns the expression of the value where a finding stands, or nothing.
func (r *Reporter) valueName(f *fault) string {
	if f.Trip == nil {
		return edit.Spell(r.edit.ValueAt(f.at, ""))
	}
	_, isCall := r.edit.Expression(f.at).(*ast.CallExpr)
	switch operand := r.bareOperand(f); {
	case f.Sink().Path() == page.Path && f.Use.Site.Pos == f.at: // the call is given all the data of a template
		return ""
	case f.Root.Site != nil && f.Root.Site.Pos == f.at: // r.FormValue(key) is not given the value
		return ""
	case operand != nil:
		return edit.Abbreviate(operand)
	case !f.isBare() && !isCall:
		return ""
	}
	return edit.Spell(r.edit.ValueAt(f.at, identifierOf(f.Root)))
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
const maxLiteral = 40

var (
	quotedText    = regexp.MustCompile(`"(?:[^"\\]|\\.)*"`)
	stringLiteral = regexp.MustCompile(quotedText.String() + "|`[^`]*`")
)

// masked hides the quoted texts, but for those in the name of a way to escape.
func masked(text string) string {
	return quotedText.ReplaceAllStringFunc(text, func(quoted string) string {
		if slices.Contains([]string{`"+"`, `"%20"`, `"%2F"`, `"/"`}, quoted) {
			return quoted
		}
		return strconv.Quote(trip.Mask)
	})
}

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

// located returns the steps of a finding with the ranges of their expressions.
func (r *Reporter) located(steps []outcome.Step) []outcome.Step {
	for i, step := range steps {
		if step.Pos.IsValid() {
			steps[i] = r.locate(step)
		}
	}
	return slices.Compact(steps) // a call and its result are one expression
}

func (r *Reporter) locate(step outcome.Step) outcome.Step {
	n := r.edit.Expression(step.Pos)
	if call, ok := n.(*ast.CallExpr); ok && step.Text == outcome.HelperCall && edit.Spell(call.Fun) != "" {
		step.Text = "a call of " + edit.Spell(call.Fun)
	}
	step.Pos, step.End = n.Pos(), n.End()
	return step
}

// Anchors returns what importers show of the code at each anchor in the facts.
func (r *Reporter) Anchors() map[outcome.Anchor]outcome.Step {
	anchors := map[outcome.Anchor]outcome.Step{}
	for anchor, pos := range r.flow.Anchors {
		anchors[anchor] = r.locate(outcome.Step{Pos: pos, Text: outcome.HelperCall})
	}
	return anchors
}

// underlined returns the code that a finding points at: the value that lacks an escaper, or else its expression.
func (r *Reporter) underlined(f *fault) ast.Node {
	n, value := r.edit.Expression(f.at), r.bareOperand(f)
	// A default finding stays on the line of its join, where directives and exclusions know it.
	if value != nil && (!f.isDefault || r.lineOf(value.Pos()) == r.lineOf(n.Pos())) {
		return value
	}
	return n
}

// about returns the code that a finding's fingerprint goes by.
func (r *Reporter) about(f *fault) ast.Node {
	if f.isDefault {
		return r.edit.Expression(f.at)
	}
	return r.underlined(f)
}

func (r *Reporter) bareOperand(f *fault) ast.Expr {
	if f.point.Site.Pos != f.at {
		return nil
	}
	return r.edit.OperandExpr(f.point)
}
