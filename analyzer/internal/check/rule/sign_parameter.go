package rule

import (
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/trip"
	"github.com/urlencvet/urlencvet/analyzer/internal/source/word"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/kind"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
)

// Have: func Stat(objectKey string) { http.Head(base + "/" + objectKey) }
func namedParameter(t *trip.Trip) (kind.Kind, string) {
	if !isBareArgument(t) || mayBeRoute(t) {
		return kind.Unknown, ""
	}
	return kind.OfParameter(t.Root.Str), "by the name " + t.Root.Str
}

var (
	fileVerbs    = word.Of("read write stat mkdir rename move copy upload download file")
	fileSegments = word.Of("file content raw blob dav webdav download upload")
	requestVerbs = word.Of("do request call send url uri endpoint api")
)

// mayBeRoute reports whether t is like the path of Get(path) or Do(method, path), where the caller says all that follows a prefix such as /api/v1.
func mayBeRoute(t *trip.Trip) bool {
	function, prefix := t.Root.Function(), strings.Trim(t.Preceding, place.HoleMark+"/")
	if t.Root.Str != "path" || t.Place.Part() == place.Query || fileVerbs.In(function) || fileSegments.In(prefix) {
		return false
	}
	_, afterBase, _ := strings.Cut(t.Preceding, "/")
	isInResource := strings.Contains(afterBase, place.HoleMark) // repos/%s/browse/%s
	return !isInResource || requestVerbs.In(function)
}

// Have: func Exists(name string) { http.Head(base + "/" + name) }, where Get(name) escapes it
func escapedBySibling(t *trip.Trip) (kind.Kind, string) {
	if !isBareArgument(t) || t.EscapedBy == (term.Site{}) || mayBeRoute(t) || requestVerbs.In(t.Root.Function()) {
		return kind.Unknown, ""
	}
	if isVagueName(t.Root.Str) || !kind.OfName(t.Root.Str).HoldsAnyByte() {
		return kind.Unknown, ""
	}
	return kind.Plain, "since another function of the file gives it to " + t.EscapedBy.String()
}

func isBareArgument(t *trip.Trip) bool {
	return t.Root.IsArgument() && len(t.Layers) == 0 && t.IsCertain()
}

var idWords = word.Of("id uid uuid guid")

// isVagueName reports whether a name is like s or userID, which say nothing either way.
func isVagueName(name string) bool { return len(name) <= len("id") || idWords.In(name) }
