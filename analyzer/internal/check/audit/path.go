package audit

import (
	"slices"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/trip"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/variant"
	"github.com/urlencvet/urlencvet/analyzer/internal/source/word"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/kind"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
)

var (
	pathWords    = word.Of("path filepath dir directory folder prefix object objectkey objectname blobname fullname")
	twoPartWords = word.Of("repo repository image")
	bucketWords  = word.Of("bucket container")
	keyWords     = word.Of("key")
)

// IsPath reports whether a value in a path is seen, or taken, to have slashes that are meant.
func (r *Ranker) IsPath(t *trip.Trip) bool {
	for _, step := range slices.Backward(t.Steps) {
		switch {
		case step.Operand == "/" && (step.Op == term.Between || step.Op == term.Before || step.Op == term.Lacks): // path.Base(s)
			return false
		case step.Op == term.NamesFile && t.Passes(func(s variant.Step) bool { return s.Op == term.Between }): // filepath.Base(s)
			return false
		case step.Op == term.NamesFile, strings.Contains(step.Operand, "/"): // filepath.ToSlash(s), or strings.TrimPrefix(s, "/")
			return true
		}
	}
	name := nameOf(t)
	switch {
	case t.Root.Kind == kind.File: // filepath.Rel(root, name), but not entry.Name()
		return t.Root.Site == nil || !strings.HasSuffix(t.Root.Site.Symbol.Member(), "Name") && !strings.HasSuffix(t.Root.Site.Symbol.Member(), "ReadDir")
	case t.State().IsAddress(), t.IsLocal(), t.Place == place.CopySource, pathWords.Ends(name):
		return true
	case keyWords.Ends(name): // endpoint + "/" + bucket + "/" + key
		return t.IsAtS3() || slices.ContainsFunc(r.names[t.Use], bucketWords.In)
	}
	// Have: "/repos/" + repo + "/tags", with no owner before it
	afterBase := strings.TrimLeft(t.Preceding, place.HoleMark)
	return twoPartWords.Ends(name) && !strings.Contains(afterBase, place.HoleMark)
}

// BringsItsSlash reports whether a value that follows a base is taken for the path of a file, and not for a route: base + filePath.
func BringsItsSlash(t *trip.Trip) bool { return pathWords.Ends(t.Root.Str) && !MayBeRoute(t) }

var routeWords = word.Of("path url uri api request req rel relative sub full resource endpoint base")

// MayBeRoute reports whether a value has a name such as path or apiPath, and the whole path to itself.
// Callers that are out of sight may then pass a query with it, or values that they have escaped.
func MayBeRoute(t *trip.Trip) bool {
	isOtherWord := func(w string) bool { return !routeWords.Has(w) }
	isNamedSo := t.Root.Form == term.Unknown && pathWords.Ends(t.Root.Str) && !slices.ContainsFunc(word.Split(t.Root.Str), isOtherWord)
	return isNamedSo && (t.IsWholeRoute() || t.Place == "")
}
