package trip

import (
	"slices"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/place"
	"github.com/urlencvet/urlencvet/analyzer/internal/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/variant"
)

// An Origin is what is known of a piece at some step: its state, and how it came by that.
type Origin struct {
	State term.State
	Place place.Place // the part of a URL that it was cut from
	Site  term.Site   // what gave it that state, if any one call did
	Step  int         // the first step after that
	Whole bool        // it was not cut since
}

// OriginAt returns the origin of the piece before a step.
func (t *Trip) OriginAt(end int) Origin {
	o := Origin{State: t.Root.State, Place: t.Root.Place, Whole: true}
	if t.Root.Site != nil {
		o.Site = *t.Root.Site
	}
	if o.Place == place.Verbatim || o.State == term.Made {
		o.State = ""
	}
	var outer []Origin
	for i, step := range t.Steps[:end] {
		switch {
		case step.Form == term.Escape:
			outer, o = append(outer, o), Origin{term.Escaped, step.Place, step.Site, i + 1, true}
		case step.Form == term.Unescape && len(outer) > 0 && outer[len(outer)-1].State == term.Escaped: // the outer of two layers is undone
			outer, o = outer[:len(outer)-1], outer[len(outer)-1]
		case step.Form == term.Unescape:
			outer, o = nil, Origin{term.Raw, o.Place, step.Site, i + 1, true}
		case o.Place == place.Path && o.State == term.Escaped && slices.Contains(step.Pairs, "%2F"): // strings.ReplaceAll(u.EscapedPath(), "/", "%2F")
			o.Place = place.Segment
		case step.Form == term.Edit:
			o = o.after(step, i)
		}
	}
	return o
}

// after returns the origin of what is left after a cut or a test.
func (o Origin) after(step variant.Step, index int) Origin {
	if shown := placeOfPrefix(step); shown != "" && o.canBeShownToBe(shown) {
		return Origin{State: term.Escaped, Place: shown, Step: index + 1, Whole: step.Op == term.HasPrefix}
	}
	if !step.Op.Cuts() {
		return o
	}
	o.Whole = o.Whole && step.Op == term.Trim
	isEscaped, isInPath := o.State == term.Escaped, o.Place == place.Path || o.Place == place.Segment
	switch sep := step.Operand; {
	case step.Op == term.Trim, step.Op == term.Match:
	case !isEscaped && !isInPath && strings.ContainsAny(sep, "?&="): // strings.Cut(r.FormValue("filter"), "=")
		return Origin{} // a part of a URL or query that was carried as a value
	case o.Place == place.Query && strings.HasSuffix(sep, "=") && step.Op != term.Before: // strings.TrimPrefix(u.RawQuery, "q=")
		o.Place = place.QueryValue
	case isEscaped && step.Op != term.TrimPrefix:
		o.Place = placeAfterCut(o.Place, step.Op, sep)
	case isEscaped && o.Place == place.URL && strings.ContainsAny(sep, "?="): // strings.TrimPrefix(r.RequestURI, "/find?")
		o.Place = place.Query
	case o.Place == place.URL && strings.HasPrefix(sep, "/"): // strings.TrimPrefix(r.RequestURI, "/files/")
		o.Place = place.Path
	}
	return o
}

// canBeShownToBe reports whether a test of the text's beginning says more than is known of it.
func (o Origin) canBeShownToBe(shown place.Place) bool {
	mayBeAnything := o.State == "" || o.State == term.Plain || o.Place == place.QueryValue
	isSomeURL := o.State != term.Raw && o.Place == place.URL
	return mayBeAnything || isSomeURL && shown != place.URL
}

// placeOfPrefix returns what a text is shown to be by a test or trim of its beginning.
func placeOfPrefix(step variant.Step) place.Place {
	switch prefix := strings.ToLower(step.Operand); {
	case step.Op == term.Match && strings.Contains(prefix, "href"):
		return place.URL
	case step.Op == term.Match && strings.HasPrefix(prefix, "^data:"):
		return place.Data
	case step.Op != term.HasPrefix && step.Op != term.TrimPrefix:
		return ""
	case strings.HasPrefix(prefix, "data:"):
		return place.Data
	case strings.ContainsAny(prefix, "?="):
		return ""
	case strings.HasPrefix(prefix, "file:"):
		return fileURL
	case strings.Contains(prefix, "://"):
		return place.URL
	}
	return ""
}

// fileURL is a URL that has a path and, unless it is cut at a "?", nothing else.
const fileURL place.Place = "file-url"

func placeAfterCut(dest place.Place, op term.Op, sep string) place.Place {
	if dest != place.URL && dest != fileURL {
		return dest
	}
	switch {
	case strings.Contains(sep, "#") && op != term.Before:
		return place.Fragment
	case sep == "?" && op == term.Before:
		return place.Path
	case strings.ContainsAny(sep, "?&=") && op != term.Before:
		return place.Query
	case sep == "@" && op == term.Before:
		return place.Userinfo
	case strings.HasPrefix(sep, "/") && dest == place.URL:
		return place.Path
	}
	return dest
}

// IsAddress reports whether the text is a whole URL or path, and not one value.
func (o Origin) IsAddress() bool {
	return o.Place == place.URL || o.Place == fileURL || o.Place == place.Path
}

// ReadAs returns the place whose decoder fits the text, or nothing if it is not known to need one.
func (o Origin) ReadAs() place.Place {
	switch {
	case o.State != term.Escaped && o.State != term.Either, o.Place == place.Verbatim:
		return ""
	case o.IsAddress():
		return place.Path
	case o.Place == place.Query:
		return place.QueryValue
	}
	return o.Place
}
