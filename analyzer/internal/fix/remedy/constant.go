package remedy

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/trip"
	"github.com/urlencvet/urlencvet/analyzer/internal/fix/edit"
)

// MendURL returns the change that applies splices to the constant of t. Each use of it must have the same flaws.
// The broken texts are those that the splices change, as other code would write them.
func (a *Advisor) MendURL(t *trip.Trip, splices []edit.Splice, broken []string, hasSameFlaws func(*trip.Trip) bool) *edit.Change {
	site := *t.Root.Site
	refusal := cmp.Or(
		unless(t.Literal == t.Root.Str, "the constant is cut or formatted on its way"),
		a.obstacle(site, term.Show),
		objection(a.through(site), func(other *trip.Trip) string {
			return unless(other.Root.Str != t.Root.Str || hasSameFlaws(other), "the constant has another use that needs it as it is")
		}),
	)
	if refusal != "" {
		return edit.Refuse(refusal)
	}
	change := a.edit.Rewrite(a.edit.FindConstant(site.Pos, t.Root.Str), splices, "Write the URL as it is sent")
	for _, part := range broken {
		// Have: strings.Replace(u.RawQuery, "%QUERY%", words, 1)
		if own := min(strings.Count(t.Root.Str, part), 1); a.edit.CountLiterals(part) > own {
			change.Assuming(fmt.Sprintf("the other literal with %q does not look for it", part))
		}
	}
	if a.reprinted()[t.Use.Func] || placeholder.MatchString(t.Literal) {
		change.Assuming("the text is not filled in or escaped after it is parsed")
	}
	return change
}

var placeholder = regexp.MustCompile(`%[A-Za-z_]\w{2,}%`)

// MendFormat returns the change that applies splices to the constant format of t.
func (a *Advisor) MendFormat(t *trip.Trip, splices []edit.Splice) *edit.Change {
	site := *t.Root.Site
	isUnformatted := func(other *trip.Trip) bool { return other.Use.Kind != term.Formatted && other.Plain == t.Root.Str }
	if slices.ContainsFunc(a.through(site), isUnformatted) {
		return edit.Refuse("the constant is also used where it is not a format")
	}
	change := a.edit.Rewrite(a.edit.FindConstant(site.Pos, t.Literal), splices, "Double the percent signs of the escapes")
	// Have: route("/a%20b"), where route may format only if it is given operands
	if operands, _ := trip.Operands(t.Use); operands == 0 && t.Use.Site.IsInHelper() {
		change.Assuming("the helper formats its text even without operands")
	}
	return change
}
