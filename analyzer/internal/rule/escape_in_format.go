package rule

import (
	"cmp"
	"fmt"
	"go/token"
	"slices"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/fix"
	"github.com/urlencvet/urlencvet/analyzer/internal/text"
	"github.com/urlencvet/urlencvet/analyzer/internal/trip"
)

var escapeInFormat = &Rule{
	Doc{
		ID:      "escape-in-format",
		Default: true,
		Summary: "Percent escapes reach a printf format.",
		Why:     "fmt reads `%2F` as a verb with a width. It prints an error in its place, or takes the operand of a later verb.",
		Bad: `func times(line string, page int) string {
	return fmt.Sprintf("/times?line="+url.QueryEscape(line)+"&page=%d", page)
}`,
		Good: `func times(line string, page int) string {
	return fmt.Sprintf("/times?line=%s&page=%d", url.QueryEscape(line), page)
}`,
		Fix: "Only in a constant format, where the percent signs are doubled.",
	},
	eachTrip(func(c *checker, t *trip.Trip) (finding, bool) {
		switch {
		case t.Use.Kind != text.Formatted || t.Carried:
			return finding{}, false
		case len(t.Layers) > 0:
			return judgeEscapedFormat(t)
		}
		return judgeConstantFormat(c, t)
	}),
}

func judgeEscapedFormat(t *trip.Trip) (finding, bool) {
	for _, sample := range t.Samples() {
		value, sent, ok := t.Send(sample)
		verbs, _ := text.Verbs(sent, 0)
		if i := slices.IndexFunc(verbs, func(v text.Verb) bool { return v.End-v.Start > len("%%") }); ok && i >= 0 {
			site := t.Layers[len(t.Layers)-1].Site
			return finding{
				site: site, cause: formatCall(t.Use.Site), other: t.Use.Site, relation: "is part of the format of",
				what:   "text from " + describe(site),
				proof:  fmt.Sprintf("%q is escaped as %q, where %q is read as a verb", value, sent, sent[verbs[i].Start:verbs[i].End]),
				advice: "pass it as the operand of a %s", fix: noFix("the format has to be written anew"),
			}, true
		}
	}
	return finding{}, false
}

// formatCall returns the call that is given the format: of the printf function, or of this package's wrapper of it.
func formatCall(printf text.Site) token.Pos {
	if printf.In == "" && printf.Via.IsValid() {
		return printf.Via
	}
	return printf.Pos
}

func judgeConstantFormat(c *checker, t *trip.Trip) (finding, bool) {
	if !t.IsLiteral() || t.Root.Site == nil || t.Literal != t.Root.Str {
		return finding{}, false
	}
	splices := escapesInURLs(t.Literal)
	if len(splices) == 0 || isSoundFormat(t, t.Literal) {
		return finding{}, false
	}
	site, at := *t.Root.Site, splices[0].Start
	constant := c.edit.FindConstant(site.Pos, t.Literal)
	escape := t.Literal[at : at+len("%20")]
	return finding{
		site: site, at: cmp.Or(constant.Pos(at), site.Pos), other: t.Use.Site, relation: "is part of the format of",
		what: "a percent escape", proof: fmt.Sprintf("%q is read as a verb", escape), advice: fmt.Sprintf("write %q", "%"+escape),
		fix: func(*string) *fix.Change {
			if !isSoundFormat(t, applySplices(t.Literal, splices)) {
				return fix.Refuse("the format would still not fit its operands")
			}
			return c.mend.MendFormat(t, splices)
		},
	}, true
}

// escapesInURLs returns splices that double the percent sign of each escape in a word that looks like a URL.
func escapesInURLs(format string) (splices []fix.Splice) {
	offset := 0
	for word := range strings.SplitAfterSeq(format, " ") {
		for at := 0; strings.ContainsAny(word, "/?=") && text.HasEscapeLike(word[at:]); at++ {
			at += text.IndexEscapeLike(word[at:])
			splices = append(splices, fix.Splice{Start: offset + at, End: offset + at + 1, With: "%%"})
		}
		offset += len(word)
	}
	return splices
}

// isSoundFormat reports whether fmt has no complaint if the piece of t is literal.
func isSoundFormat(t *trip.Trip, literal string) bool {
	verbs, needed := text.Verbs(t.Before+literal+t.After, 0)
	for _, v := range verbs {
		if !strings.ContainsRune("vTtbcdoOqxXUeEfFgGspw%", v.Letter) || v.Letter == '%' && v.End-v.Start > len("%%") {
			return false
		}
	}
	operands, counted := trip.Operands(t.Use)
	return !counted || needed == operands || strings.Contains(t.Before+t.After, text.HoleMark) && needed < operands ||
		slices.ContainsFunc(verbs, func(v text.Verb) bool { return v.Indexed })
}

func applySplices(s string, splices []fix.Splice) string {
	for _, splice := range slices.Backward(splices) {
		s = s[:splice.Start] + splice.With + s[splice.End:]
	}
	return s
}
