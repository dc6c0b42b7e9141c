package model

import (
	"go/types"
	"reflect"
	"slices"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/spec/place"
	"github.com/urlencvet/urlencvet/internal/importpath"
)

// binders are the keys of the struct tags by which a request is decoded into a struct.
// A route parameter is as its router gives it, so its tag counts only where the package imports one that decodes.
var binders = []struct{ key, router string }{
	{"form", ""}, {"schema", ""}, {"query", ""},
	{"uri", "github.com/gin-gonic/gin"}, {"path", "github.com/danielgtaylor/huma"},
}

// OfTag returns the state and place of the text that reflection puts in a field with a tag, or nothing.
func (r *Registry) OfTag(tag reflect.StructTag) (term.State, place.Place) {
	if tag == "" {
		return "", ""
	}
	// Have: `xml:"DAV: href"`
	if name, _, _ := strings.Cut(tag.Get("xml"), ","); name[strings.LastIndexAny(name, " >:")+1:] == "href" {
		return term.Escaped, place.Path
	}
	for _, binder := range binders {
		isRouter := func(pkg *types.Package) bool { return importpath.Plain(pkg.Path()) == binder.router }
		if name := tag.Get(binder.key); name != "" && name != "-" && (binder.router == "" || slices.ContainsFunc(r.pass.Pkg.Imports(), isRouter)) {
			return term.Raw, place.QueryValue
		}
	}
	return "", ""
}
