package rule

import (
	"slices"
	"strconv"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/trip"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/variant"
	"github.com/urlencvet/urlencvet/analyzer/internal/source/word"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/kind"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
)

// A sign shows which kind of text a value of unknown origin is, and says why. Without a kind, it shows nothing.
type sign func(t *trip.Trip) (k kind.Kind, why string)

// signs are those that have been right often enough on real code to be reported by default.
var signs = []sign{throughFilepath, afterLocalScheme, underKey, besideEscaped, spacesReplaced, namedParameter, escapedBySibling}

// isNamedUnknown reports whether root is a value of unknown origin that has a name in the source.
func isNamedUnknown(root *term.Term) bool {
	return root.Form == term.Unknown && root.Str != "" && !root.IsGap()
}

// lackBySign returns the lack of a value of unknown origin that one of the signs shows.
func lackBySign(t *trip.Trip, origin variant.State) lack {
	site := joiningSite(t)
	if !isNamedUnknown(t.Root) || origin.Coding == term.Raw || len(t.Layers) == 0 && origin.Coding == term.Escaped || !site.Pos.IsValid() {
		return lack{}
	}
	for _, shows := range signs {
		if k, why := shows(t); k != kind.Unknown {
			return lack{"taken for " + k.String() + " " + why, site, placeForSign(t, origin), k.Row().Witnesses}
		}
	}
	return lack{}
}

// placeForSign is placeForAnyBytes for a value whose name may show that it brings its own first slash: base + filePath.
func placeForSign(t *trip.Trip, origin variant.State) place.Place {
	if strings.HasSuffix(strings.ToLower(t.Root.Str), "path") && t.Before != "" && beginsPath(t) {
		return place.Path
	}
	return placeForAnyBytes(t, origin)
}

// joiningOperand returns where a value, or some text that begins with it, is first joined to other text.
func joiningOperand(t *trip.Trip) variant.Operand {
	if t.Operand.Site.Pos.IsValid() || len(t.Within) == 0 {
		return t.Operand
	}
	return t.Within[0]
}

// joiningSite returns the code that should escape a value: the replacement that does a part of that, or else its operand.
func joiningSite(t *trip.Trip) term.Site {
	if i := slices.IndexFunc(t.Steps, variant.Step.EscapesOnlySpaces); i >= 0 {
		return t.Steps[i].Site
	}
	return joiningOperand(t).Site
}

// Have: "https://h/files/" + filepath.Base(local)
func throughFilepath(t *trip.Trip) (kind.Kind, string) {
	mayBeNoURL := t.Scheme == place.HoleMark && t.Use.Kind != term.Sink // s3://bucket/key is never decoded
	if len(t.Layers) > 0 || mayBeNoURL || !t.Passes(func(s variant.Step) bool { return s.Op == term.NamesFile }) {
		return kind.Unknown, ""
	}
	return kind.File, "since it passes package filepath"
}

var fileWords = word.Of("path file filename filepath dir directory folder root home cwd pwd wd")

// Have: "file://" + path
func afterLocalScheme(t *trip.Trip) (kind.Kind, string) {
	words := word.Split(t.Root.Str)
	if len(t.Layers) > 0 || !t.IsLocal() || t.Place != place.Path || len(words) == 0 || !fileWords.Has(words[len(words)-1]) {
		return kind.Unknown, ""
	}
	return kind.File, "after " + t.Scheme + ":"
}

// Have: "/find?q=" + words
func underKey(t *trip.Trip) (kind.Kind, string) {
	key := kind.KeyBefore(t.Preceding)
	keyed, named := kind.OfKey(key), kind.OfName(t.Root.Str)
	switch {
	case len(t.Layers) > 0, !t.Place.PlusIsSpace(), keyed == kind.Unknown:
		return kind.Unknown, ""
	case named != kind.Unknown && named != keyed: // "?q=" + domain: the key says only what the server accepts
		return needy(named), "by the name " + t.Root.Str
	}
	return keyed, "by its key " + strconv.Quote(key)
}

// Have: "repos/" + url.PathEscape(repo) + "/branches/" + branch
func besideEscaped(t *trip.Trip) (kind.Kind, string) {
	k := kind.OfName(t.Root.Str)
	if slices.Contains([]string{"path", "filepath", "filename"}, strings.ToLower(t.Root.Str)) && !t.Relative && strings.Count(t.Preceding, "/") > 1 {
		k = kind.File
	}
	if len(t.Layers) > 0 || !t.IsBesideEscaped || k != kind.File && k != kind.GitRef {
		return kind.Unknown, ""
	}
	return k, "by the name " + t.Root.Str + " beside a value that is escaped"
}

// Have: "/ask?text=" + strings.ReplaceAll(line, " ", "%20")
func spacesReplaced(t *trip.Trip) (kind.Kind, string) {
	isMore := func(s variant.Step) bool { return !s.EscapesOnlySpaces() && (s.IsEscaper() || s.AddsEscapes()) }
	if !t.Place.PlusIsSpace() || !t.Passes(variant.Step.EscapesOnlySpaces) || t.Passes(isMore) {
		return kind.Unknown, ""
	}
	return kind.FreeText, "since its spaces are replaced"
}

// needy returns a kind if it has values that need an escaper.
func needy(k kind.Kind) kind.Kind {
	if k.Row().Witnesses == nil {
		return kind.Unknown
	}
	return k
}
