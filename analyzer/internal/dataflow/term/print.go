package term

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
)

var formNames = [...]string{
	Never: "Never", Unknown: "Unknown", Const: "Const", Number: "Number", Source: "Source", Param: "Param", Shared: "Shared", Select: "Select",
	Concat: "Concat", Choice: "Choice", Guarded: "Guarded", Not: "Not", Equal: "Equal", Test: "Test", Escape: "Escape", Unescape: "Unescape",
	Replace: "Replace", Edit: "Edit", Format: "Format", Join: "Join", Time: "Time", Render: "Render", Placed: "Placed", Held: "Held",
	Record: "Record", Item: "Item", Many: "Many", Drop: "Drop", Box: "Box", Func: "Func", Call: "Call",
}

func (f Form) String() string { return formNames[f] }

var opNames = map[Op]string{
	Before: "Before", After: "After", Between: "Between", TrimPrefix: "TrimPrefix", Trim: "Trim", Match: "Match", Slice: "Slice",
	Upper: "Upper", Lower: "Lower", Char: "Char", HasPrefix: "HasPrefix", Holds: "Holds", Lacks: "Lacks", Fits: "Fits", Checked: "Checked",
	Rebuilt: "Rebuilt", Base64: "Base64",
	IsType: "IsType", IsForm: "IsForm",
}

// String names an edit or test. The other operations only refine a term that has a site to go by.
func (op Op) String() string { return opNames[op] }

var useNames = [...]string{
	Leave: "Leave", Return: "Return", Sink: "Sink", Decode: "Decode", Formatted: "Formatted", Flush: "Flush", Store: "Store", Execute: "Execute", Invoke: "Invoke",
	Identify: "Identify", Sign: "Sign", Show: "Show", Check: "Check", Compare: "Compare", Inspect: "Inspect",
	Measure: "Measure", Seek: "Seek", Mask: "Mask", Stash: "Stash", Excluded: "Excluded",
}

func (k UseKind) String() string { return useNames[k] }

// String returns the term much as Go would write it: $name is a parameter, ?name an unknown value, and <state API> a source.
func (t *Term) String() string {
	switch t.Form {
	case Const:
		return strconv.Quote(t.Str)
	case Number:
		return t.Str
	case Unknown:
		return "?" + strings.Trim(t.Str, place.GapMark)
	case Param:
		return "$" + t.Str
	case Shared:
		return "@" + t.Str[strings.IndexByte(t.Str, ' ')+1:]
	case Source:
		return fmt.Sprintf("<%s %s>", t.State, cmp.Or(t.Str, t.Kind.String()))
	case Select:
		return fmt.Sprintf("%s.%s", t.Args[0], t.Str)
	case Placed:
		return t.Args[0].String()
	case Concat:
		return joined(t.Args, " + ")
	case Choice:
		return "(" + joined(t.Args, " | ") + ")"
	case Guarded:
		return fmt.Sprintf("%s if %s", t.Args[1], t.Args[0])
	case Record:
		return t.recordString()
	}
	return t.head() + "(" + joined(t.Args, ", ") + ")"
}

func (t *Term) head() string {
	if t.Site != nil && t.Form != Held {
		return t.Site.String()
	}
	return cmp.Or(t.Op.String(), t.Form.String())
}

func (t *Term) recordString() string {
	parts := make([]string, len(t.Parts))
	for i, name := range t.Parts {
		parts[i] = fmt.Sprintf("%s: %s", name, t.Args[i+1])
	}
	return fmt.Sprintf("%s{%s}", strings.TrimPrefix(t.Args[0].String(), `""`), strings.Join(parts, ", "))
}

func joined(terms []*Term, sep string) string {
	texts := make([]string, len(terms))
	for i, t := range terms {
		texts[i] = t.String()
	}
	return strings.Join(texts, sep)
}

func (u Use) String() string {
	if u.Kind == Sink {
		return fmt.Sprintf("Sink %s %s:%s %s", u.Site, u.State, u.Place, u.Text)
	}
	return fmt.Sprintf("%s %s", u.Kind, u.Text)
}

func (s *Summary) String() string {
	var parts []string
	for _, result := range s.Results {
		parts = append(parts, fmt.Sprint("returns ", result))
	}
	for _, e := range s.Effects {
		parts = append(parts, fmt.Sprintf("sets %d to %s", e.Param, e.Value))
	}
	for _, u := range s.Uses {
		parts = append(parts, u.String())
	}
	return strings.Join(parts, "; ")
}
