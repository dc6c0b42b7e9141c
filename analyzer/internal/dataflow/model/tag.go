package model

import (
	"reflect"
	"slices"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
)

// binderTags are the keys of the struct tags by which a request is bound to a struct.
var binderTags = []string{"form", "schema", "query", "uri", "param"}

// OfTag returns the state and place of the text that reflection puts in a field with a tag, or nothing.
func OfTag(tag reflect.StructTag) (term.State, place.Place) {
	if tag == "" {
		return "", ""
	}
	// Have: `xml:"DAV: href"`
	if name, _, _ := strings.Cut(tag.Get("xml"), ","); name[strings.LastIndexAny(name, " >:")+1:] == "href" {
		return term.Escaped, place.Path
	}
	if slices.ContainsFunc(binderTags, func(key string) bool { return tag.Get(key) != "" && tag.Get(key) != "-" }) {
		return term.Raw, place.QueryValue
	}
	return "", ""
}
