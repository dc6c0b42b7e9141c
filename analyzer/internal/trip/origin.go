package trip

import (
	"slices"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/text"
)

// An Origin is what is known of text that is about to be decoded.
type Origin struct {
	State text.State
	Place text.Place // the part of a URL that it was cut from
	Site  text.Site  // what gave it that state, if any one call did
	Step  int        // the first step after that
	Whole bool       // it was not cut since
}

// OriginAt returns the origin of the piece before a step.
func (t *Trip) OriginAt(end int) Origin {
	o := Origin{State: t.Root.State, Place: t.Root.Place, Whole: true}
	if t.Root.Site != nil {
		o.Site = *t.Root.Site
	}
	if o.Place == text.Verbatim || o.State == text.Made {
		o.State = ""
	}
	var outer []Origin
	for i, step := range t.Steps[:end] {
		switch {
		case step.Kind == text.Escape:
			outer, o = append(outer, o), Origin{text.Escaped, step.Place, step.Site, i + 1, true}
		case step.Kind == text.Unescape && len(outer) > 0 && outer[len(outer)-1].State == text.Escaped:
			outer, o = outer[:len(outer)-1], outer[len(outer)-1]
		case step.Kind == text.Unescape:
			outer, o = nil, Origin{text.Raw, o.Place, step.Site, i + 1, true}
		case step.Kind == text.Replace && o.Place == text.Path && o.State == text.Escaped && slices.Contains(step.Pairs, "%2F"):
			o.Place = text.Segment
		case step.Kind == text.Edit:
			o = o.after(step, i)
		}
	}
	return o
}

// after returns the origin of what is left after a cut or a test.
func (o Origin) after(step text.Step, index int) Origin {
	isURL := o.State != text.Raw && o.Place == text.URL
	if place := placeOfPrefix(step); place != "" && (o.State == "" || o.Place == text.QueryValue || isURL && place != text.URL) {
		return Origin{State: text.Escaped, Place: place, Step: index + 1, Whole: step.Op == text.HasPrefix}
	}
	if !step.Op.Cuts() {
		return o
	}
	o.Whole = o.Whole && step.Op == text.Trim
	switch sep := step.Operand; {
	case step.Op == text.Trim, step.Op == text.Match:
	case o.State != text.Escaped && o.Place != text.Path && o.Place != text.Segment && strings.ContainsAny(sep, "?&="):
		return Origin{} // a part of a URL or query that was carried as a value
	case o.Place == text.Query && strings.HasSuffix(sep, "=") && step.Op != text.Before:
		o.Place = text.QueryValue
	case o.State == text.Escaped && step.Op != text.TrimPrefix:
		o.Place = placeAfterCut(o.Place, step.Op, sep)
	case o.Place == text.URL && strings.ContainsAny(sep, "?=") && o.State == text.Escaped:
		o.Place = text.Query
	case o.Place == text.URL && strings.HasPrefix(sep, "/"):
		o.Place = text.Path
	}
	return o
}

// placeOfPrefix returns what a text is shown to be by a test or trim of its beginning.
func placeOfPrefix(step text.Step) text.Place {
	switch prefix := strings.ToLower(step.Operand); {
	case step.Op == text.Match && strings.Contains(prefix, "href"):
		return text.URL
	case step.Op == text.Match && strings.HasPrefix(prefix, "^data:"):
		return text.Data
	case step.Op != text.HasPrefix && step.Op != text.TrimPrefix:
		return ""
	case strings.HasPrefix(prefix, "data:"):
		return text.Data
	case strings.ContainsAny(prefix, "?="):
		return ""
	case strings.HasPrefix(prefix, "file:"):
		return fileURL
	case strings.Contains(prefix, "://"):
		return text.URL
	}
	return ""
}

// fileURL is a URL that has a path and, unless it is cut at a "?", nothing else.
const fileURL text.Place = "file-url"

func placeAfterCut(place text.Place, op text.Op, sep string) text.Place {
	if place != text.URL && place != fileURL {
		return place
	}
	switch {
	case strings.Contains(sep, "#") && op != text.Before:
		return text.Fragment
	case sep == "?" && op == text.Before:
		return text.Path
	case strings.ContainsAny(sep, "?&=") && op != text.Before:
		return text.Query
	case sep == "@" && op == text.Before:
		return text.Userinfo
	case strings.HasPrefix(sep, "/") && place == text.URL:
		return text.Path
	}
	return place
}

// IsAddress reports whether the text is a whole URL or path, and not one value.
func (o Origin) IsAddress() bool {
	return o.Place == text.URL || o.Place == fileURL || o.Place == text.Path
}

// ReadAs returns the place whose decoder fits the text, or nothing if that is not known.
func (o Origin) ReadAs() text.Place {
	switch {
	case o.State != text.Escaped && o.State != text.Either, o.Place == text.Verbatim, o.Place == text.Fragment:
		return ""
	case o.Place == fileURL:
		return text.Path
	case o.Place == text.URL:
		return ""
	case o.Place == text.Query && o.Whole:
		return "" // only to be looked at
	case o.Place == text.Query:
		return text.QueryValue
	}
	return o.Place
}
