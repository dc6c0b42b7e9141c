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

// binders are the keys of the struct tags by which a request is bound to a struct, and the state of what they bind.
// A route parameter is as its router gives it, so that may depend on what the package imports.
var binders = []struct {
	key, router string
	state       term.State
}{
	{"form", "", term.Raw}, {"schema", "", term.Raw}, {"query", "", term.Raw},
	{"uri", "github.com/gin-gonic/gin", term.Raw}, {"path", "github.com/danielgtaylor/huma", term.Raw},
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
			return binder.state, place.QueryValue
		}
	}
	return "", ""
}
