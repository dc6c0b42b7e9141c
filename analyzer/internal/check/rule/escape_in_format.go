package rule

import (
	"fmt"
	"go/token"
	"slices"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/check/excuse"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/trip"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/variant"
	"github.com/urlencvet/urlencvet/analyzer/internal/fix/edit"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
)

var escapeInFormat = &Rule{
	Doc{
		ID:      excuse.EscapeInFormat,
		Default: true,
		Summary: "Percent escapes reach a printf format.",
		Why:     "fmt reads `%2F` as a verb with a width. It prints an error in its place, or takes the operand of a later verb.",
		Bad: `func times(line string, page int) string {
	return fmt.Sprintf("/times?line="+url.QueryEscape(line)+"&page=%d", page)
}`,
		Good: `func times(line string, page int) string {
	return fmt.Sprintf("/times?line=%s&page=%d", url.QueryEscape(line), page)
}`,
		Fix: "Safe, in a constant format: the percent signs are doubled.",
	},
	eachTrip(judgeFormat),
}

func judgeFormat(c *checker, t *trip.Trip) *suspicion {
	switch {
	case t.Use.Kind != term.Formatted || t.Carried:
		return nil
	case len(t.Layers) > 0:
		return judgeEscapedFormat(t)
	}
	return judgeConstantFormat(c, t)
}

func judgeEscapedFormat(t *trip.Trip) *suspicion {
	escaper := t.Layers[len(t.Layers)-1].Site
	return &suspicion{
		site: escaper, witnesses: readAsVerbs(t),
		describe: func(w trip.Witness) finding {
			return finding{
				site: escaper, cause: formatCall(t.Use.Site), other: t.Use.Site, relation: "is part of the format of",
				what:   calling("", escaper, ""),
				proof:  fmt.Sprintf("%q becomes %q, whose %s is read as a verb", w.Value, w.Sent, w.Read),
				advice: "pass it as an argument for a %s", fix: noFix("the format has to be written anew"),
			}
		},
	}
}

// readAsVerbs returns the values whose escapes fmt takes for a verb, with that verb as what is read.
func readAsVerbs(t *trip.Trip) (witnesses []trip.Witness) {
	for _, sample := range t.Samples() {
		w, ok := t.Send(sample)
		verbs, _ := variant.Verbs(w.Sent, 0)
		if i := slices.IndexFunc(verbs, func(v variant.Verb) bool { return v.End-v.Start > len("%%") }); ok && i >= 0 {
			w.Read = w.Sent[verbs[i].Start:verbs[i].End]
			witnesses = append(witnesses, w)
		}
	}
	return witnesses
}

// formatCall returns the call that is given the format: of the printf function, or of this package's wrapper of it.
func formatCall(printf term.Site) token.Pos {
	if !printf.IsImported() && printf.Via.IsValid() {
		return printf.Via
	}
	return printf.Pos
}

func judgeConstantFormat(c *checker, t *trip.Trip) *suspicion {
	if !t.IsLiteral() || t.Root.Site == nil || t.Literal != t.Root.Str {
		return nil
	}
	splices := escapesInURLs(t.Literal)
	if len(splices) == 0 || isSoundFormat(t, t.Literal) {
		return nil
	}
	site, at := *t.Root.Site, splices[0].Start
	return &suspicion{
		site: site, witnesses: []trip.Witness{{Value: t.Literal[at : at+len("%20")], Offset: at}},
		describe: func(w trip.Witness) finding {
			return finding{
				site: site, at: c.edit.FindConstant(site.Pos, t.Literal).Pos(at), other: t.Use.Site, relation: "is part of the format of",
				what: plainly("a percent escape"), proof: fmt.Sprintf("%q is read as a verb", w.Value), advice: fmt.Sprintf("write %q", "%"+w.Value),
				fix: func(*string) *edit.Change {
					if !isSoundFormat(t, applySplices(t.Literal, splices)) {
						return edit.Refuse("the format would still not fit its operands")
					}
					return c.mend.MendFormat(t, splices)
				},
			}
		},
	}
}

// escapesInURLs returns splices that double the percent sign of each escape in a word that looks like a URL.
func escapesInURLs(format string) (splices []edit.Splice) {
	offset := 0
	for word := range strings.SplitAfterSeq(format, " ") {
		for at := 0; strings.ContainsAny(word, "/?=") && variant.HasEscapeLike(word[at:]); at++ {
			at += variant.IndexEscapeLike(word[at:])
			splices = append(splices, edit.Splice{Start: offset + at, End: offset + at + 1, With: "%%"})
		}
		offset += len(word)
	}
	return splices
}

// isSoundFormat reports whether fmt has no complaint if the piece of t is literal.
func isSoundFormat(t *trip.Trip, literal string) bool {
	verbs, needed := variant.Verbs(t.Before+literal+t.After, 0)
	operands, counted := trip.Operands(t.Use)
	switch {
	case slices.ContainsFunc(verbs, isBadVerb):
		return false
	case !counted, slices.ContainsFunc(verbs, func(v variant.Verb) bool { return v.Indexed }):
		return true
	case strings.Contains(t.Before+t.After, place.HoleMark): // a hole may hold more verbs
		return needed <= operands
	}
	return needed == operands
}

// isBadVerb reports whether a verb is unknown, or like the %20% of "a%20%20b".
func isBadVerb(v variant.Verb) bool {
	if v.Letter == '%' {
		return v.End-v.Start > len("%%")
	}
	return !strings.ContainsRune("vTtbcdoOqxXUeEfFgGspw", v.Letter)
}

func applySplices(s string, splices []edit.Splice) string {
	for _, splice := range slices.Backward(splices) {
		s = s[:splice.Start] + splice.With + s[splice.End:]
	}
	return s
}
