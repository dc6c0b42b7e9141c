package codec

import (
	"slices"
	"strings"
)

const (
	dotNote        = "a dot segment, which browsers and many servers resolve, escaped or not"
	escapedDotNote = "a dot segment behind an escaped slash, which a server that decodes first resolves"
)

func (r *report) path(a address) {
	if a.path == "" {
		return
	}
	// The dots that open a relative reference, as in ../../a, are its whole point.
	isOpening := a.scheme == "" && !strings.HasPrefix(a.path, "/")
	for segment := range strings.SplitSeq(strings.TrimPrefix(a.path, "/"), "/") {
		r.part("path segment", segment)
		if isOpening = isOpening && isDots(segment); !isOpening {
			r.dotSegment(segment)
		}
	}
}

func (r *report) dotSegment(sent string) {
	decoded, _ := decodeLeniently(sent)
	if isDots(decoded) {
		r.note("%s", dotNote)
	} else if !absoluteURL.MatchString(decoded) { // which gets notes of its own
		r.noteIf(slices.ContainsFunc(strings.Split(decoded, "/"), isDots), escapedDotNote)
	}
}

func isDots(segment string) bool { return segment == "." || segment == ".." }
