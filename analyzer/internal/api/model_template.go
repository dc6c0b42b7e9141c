package api

import (
	"go/token"
	"go/types"
	"path/filepath"
	"slices"
	"sort"
	"strings"

	"github.com/urlencvet/urlencvet/analyzer/internal/gotype"
	"github.com/urlencvet/urlencvet/analyzer/internal/page"
	"github.com/urlencvet/urlencvet/analyzer/internal/term"
)

func newTemplate(c *Call) {
	if c.returns(term.Zero); c.Receivers() > 0 {
		c.returns(c.Args[0])
	}
}

// The methods of a template change it, and return it too.
func (c *Call) changes(template *term.Term) {
	if c.returns(template); c.Receivers() > 0 {
		c.Writes(0, template)
	}
}

func parseTemplate(c *Call) { c.changes(page.WithSource(c.Args[0], c.Args[1])) }

func addFuncs(c *Call) { c.changes(page.WithFuncs(c.Args[0], c.Args[1])) }

// parseFiles knows the files of an embed.FS, whose names count from the package's folder.
func parseFiles(c *Call) {
	newTemplate(c)
	template := c.Results[0]
	patterns, _ := c.Args[c.Receivers()+1].Elements()
	for _, pattern := range patterns {
		if pattern.Form == term.Const && c.Scene != nil && gotype.Is(c.Scene.TypeOf(c.Receivers()), "embed", "FS") {
			template = page.WithSource(template, c.Registry.embedded(pattern.Str, c.Pos))
		}
	}
	c.changes(template)
}

func (r *Registry) embedded(pattern string, pos token.Pos) *term.Term {
	return page.Files(filepath.Join(filepath.Dir(r.pass.Fset.File(pos).Name()), pattern))
}

// Embedded returns the source that a //go:embed comment gives a string of this package, or nil.
func (r *Registry) Embedded(v *types.Var) *term.Term {
	if v.Pkg() != r.pass.Pkg || !gotype.IsString(v.Type()) || !r.importsTemplates() {
		return nil
	}
	for _, file := range r.pass.Files {
		i := sort.Search(len(file.Comments), func(i int) bool { return file.Comments[i].Pos() > v.Pos() })
		if i == 0 || v.Pos() < file.FileStart || v.Pos() > file.FileEnd {
			continue
		}
		last := file.Comments[i-1].List[len(file.Comments[i-1].List)-1]
		isAbove := r.pass.Fset.Position(last.Pos()).Line+1 == r.pass.Fset.Position(v.Pos()).Line
		if pattern, ok := strings.CutPrefix(last.Text, "//go:embed "); ok && isAbove {
			return r.embedded(strings.Trim(pattern, "\"` \r"), v.Pos())
		}
	}
	return nil
}

func (r *Registry) importsTemplates() bool {
	return slices.ContainsFunc(r.pass.Pkg.Imports(), func(pkg *types.Package) bool { return pkg.Path() == "html/template" || pkg.Path() == "text/template" })
}

func executeTemplate(c *Call) {
	name, data := term.Zero, c.Args[len(c.Args)-1]
	if c.Signature.Params().Len() == 3 {
		name = c.Args[2]
	}
	c.Use(term.Leave, data)
	c.Use(term.Execute, term.NewList(c.Args[0], name, data))
}
