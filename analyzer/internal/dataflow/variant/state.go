package variant

import (
	"slices"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
)

// A State is what is known of a piece at some step: whether it is escaped, and how it came by that.
type State struct {
	Coding term.State
	Place  place.Place // the part of a URL that it was cut from
	Site   term.Site   // what gave it that coding, if any one call did
	Step   int         // the first step after that
	Whole  bool        // it was not cut since

	Layers []Layer // the escapes that are still on it, innermost first
}

// A Layer is one escaping of a value.
type Layer struct {
	Site  term.Site
	Place place.Place // whose escaper it was
	Step  int         // its index among the steps, or FromSource
}

// FromSource is the step of a layer that the text had when an API returned it.
const FromSource = -1

// StateAt replays the steps before one, and returns the state that they leave.
func (p Piece) StateAt(end int) State {
	s := State{Coding: p.Root.State, Place: p.Root.Place, Whole: true}
	if p.Root.Site != nil {
		s.Site = *p.Root.Site
	}
	var layers []Layer
	if s.Coding == term.Escaped {
		layers = []Layer{{s.Site, s.Place, FromSource}}
	}
	if s.Place == place.Verbatim || s.Coding == term.Made {
		s.Coding = ""
	}
	var beneath []State // what each escaper was given
	for i, step := range p.Steps[:end] {
		switch {
		case step.IsEscaper():
			layers = append(layers, Layer{step.Site, step.Place, i})
			beneath, s = append(beneath, s), State{Coding: term.Escaped, Place: step.Place, Site: step.Site, Step: i + 1, Whole: true}
			continue
		case step.IsDecoder():
			layers = layers[:max(len(layers)-1, 0)]
			if last := len(beneath) - 1; last >= 0 && beneath[last].Coding == term.Escaped { // the outer of two layers is undone
				beneath, s = beneath[:last], beneath[last]
			} else {
				beneath, s = nil, State{Coding: term.Raw, Place: s.Place, Site: step.Site, Step: i + 1, Whole: true}
			}
			continue
		case s.Place == place.Path && s.Coding == term.Escaped && slices.Contains(step.Pairs, "%2F"): // strings.ReplaceAll(u.EscapedPath(), "/", "%2F")
			s.Place = place.Segment
		case step.Form == term.Edit:
			s = s.after(step, i)
		}
		// Have: strings.TrimPrefix(r.RequestURI, "/files/"), which is escaped as a path is
		if len(layers) == 1 && layers[0].Step == FromSource {
			layers[0].Place = s.Place
		}
	}
	s.Layers = layers
	return s
}

// State returns what is known of the piece after all its steps.
func (p Piece) State() State { return p.StateAt(len(p.Steps)) }

// after returns the state of what is left after a cut or a test.
func (s State) after(step Step, index int) State {
	if shown := placeOfPrefix(step); shown != "" && s.canBeShownToBe(shown) {
		return State{Coding: term.Escaped, Place: shown, Site: step.Site, Step: index + 1, Whole: step.Op == term.HasPrefix}
	}
	if !step.Op.Cuts() {
		return s
	}
	s.Whole = s.Whole && step.Op == term.Trim
	isEscaped, isInPath := s.Coding == term.Escaped, s.Place == place.Path || s.Place == place.Segment
	switch sep := step.Operand; {
	case step.Op == term.Trim, step.Op == term.Match:
	case !isEscaped && !isInPath && strings.ContainsAny(sep, "?&="): // strings.Cut(r.FormValue("filter"), "=")
		return State{} // a part of a URL or query that was carried as a value
	case s.Place == place.Query && strings.HasSuffix(sep, "=") && step.Op != term.Before: // strings.TrimPrefix(u.RawQuery, "q=")
		s.Place = place.QueryValue
	case isEscaped && step.Op != term.TrimPrefix:
		s.Place = placeAfterCut(s.Place, step.Op, sep)
	case isEscaped && s.Place == place.URL && strings.ContainsAny(sep, "?="): // strings.TrimPrefix(r.RequestURI, "/find?")
		s.Place = place.Query
	case s.Place == place.URL && strings.HasPrefix(sep, "/"): // strings.TrimPrefix(r.RequestURI, "/files/")
		s.Place = place.Path
	}
	return s
}

// canBeShownToBe reports whether a test of the text's beginning says more than is known of it.
func (s State) canBeShownToBe(shown place.Place) bool {
	mayBeAnything := s.Coding == "" || s.Coding == term.Plain || s.Place == place.QueryValue
	isSomeURL := s.Coding != term.Raw && s.Place == place.URL
	return mayBeAnything || isSomeURL && shown != place.URL
}

// placeOfPrefix returns what a text is shown to be by a test or trim of its beginning.
func placeOfPrefix(step Step) place.Place {
	switch prefix := strings.ToLower(step.Operand); {
	case step.Op == term.Match && strings.Contains(prefix, "href"):
		return place.URL
	case step.Op == term.Match && strings.HasPrefix(prefix, "^data:"):
		return place.Data
	case step.Op.Cuts() && step.Op != term.Before && PlaceAfter(prefix) != "":
		return PlaceAfter(prefix)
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

// PlaceAfter returns what follows a separator wherever that stands, if it is escaped text.
func PlaceAfter(separator string) place.Place {
	switch separator = strings.ToLower(separator); {
	case separator == "://":
		return place.URL
	case strings.Contains(separator, "filename*="):
		return place.ExtFilename
	}
	return ""
}

// IsFileURL reports whether the text is what follows file: in a URL, and is not decoded yet.
func (s State) IsFileURL() bool { return s.Place == fileURL && s.Coding == term.Escaped }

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
func (s State) IsAddress() bool {
	return s.Place == place.URL || s.Place == fileURL || s.Place == place.Path
}

// ReadAs returns the place whose decoder fits the text, or nothing if it is not known to need one.
func (s State) ReadAs() place.Place {
	switch {
	case s.Coding != term.Escaped && s.Coding != term.Either, s.Place == place.Verbatim:
		return ""
	case s.IsAddress():
		return place.Path
	case s.Place == place.Query:
		return place.QueryValue
	}
	return s.Place
}
