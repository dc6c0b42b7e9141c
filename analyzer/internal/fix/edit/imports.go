package edit

import (
	"go/ast"
	"go/token"
	"go/types"
	"go/version"
	stdpath "path"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/urlencvet/urlencvet/analyzer/internal/source/gotype"
)

func isBefore(v, release string) bool { return version.Compare(v, release) < 0 }

func (e *Editor) lookup(name string, pos token.Pos) types.Object {
	_, obj := e.pass.Pkg.Scope().Innermost(pos).LookupParent(name, pos)
	return obj
}

func (e *Editor) isPredeclared(name string, pos token.Pos) bool {
	return e.lookup(name, pos) == types.Universe.Lookup(name)
}

func (e *Editor) isDotImported(name string, pos token.Pos) bool {
	obj := e.lookup(name, pos)
	return obj != nil && obj.Pkg() != nil && obj.Pkg() != e.pass.Pkg
}

// visibleImport returns the import of path that can be used at pos, or nil.
func (e *Editor) visibleImport(file *ast.File, pos token.Pos, path, member string) *types.PkgName {
	for _, spec := range file.Imports {
		name := e.info.PkgNameOf(spec)
		if name == nil || name.Imported().Path() != path {
			continue
		}
		if e.lookup(name.Name(), pos) == name || name.Name() == "." && e.isDotImported(member, pos) {
			return name
		}
	}
	return nil
}

// A need is an import that a change uses.
type need struct {
	path     string
	existing *types.PkgName // nil if it has to be added
}

// qualified returns how to name a member of a package at pos, and notes the import that this needs.
func (e *Editor) qualified(c *Change, pos token.Pos, path, member string) string {
	name := e.visibleImport(c.file, pos, path, member)
	c.imports = append(c.imports, need{path, name})
	if name == nil && e.siblings.AreUnknown() {
		c.refuse("a file under another build constraint may declare the name of the import that it needs")
		return member
	}
	switch {
	case name == nil:
		return e.importName(c.file, path) + "." + member
	case name.Name() == ".":
		return member
	}
	return name.Name() + "." + member
}

// importName returns the one name under which changes add an import to a file.
func (e *Editor) importName(file *ast.File, path string) string {
	switch path {
	case "net/url":
		return e.freeName(file, "url", "neturl")
	case "strings":
		return e.freeName(file, "strings", "stdstrings")
	}
	name := e.chosen().Package
	if slices.Contains([]string{"url", "neturl", "strings", "stdstrings"}, name) { // another change may add that name
		name = "own" + name
	}
	return e.freeName(file, name, name+"pkg")
}

// freeName returns a name that nothing in the file or its package is declared as.
func (e *Editor) freeName(file *ast.File, preferred, other string) string {
	if e.declared[file] == nil {
		e.declared[file] = map[string]bool{}
		addNames(e.declared[file], e.info.Scopes[file])
	}
	for n := 1; ; n++ {
		if e.pass.Pkg.Scope().Lookup(preferred) == nil && !e.declared[file][preferred] && !e.siblings.Declares(preferred) {
			return preferred
		}
		preferred = other + strings.TrimPrefix(strconv.Itoa(n), "1")
	}
}

func addNames(names map[string]bool, scope *types.Scope) {
	for _, name := range scope.Names() {
		names[name] = true
	}
	for child := range scope.Children() {
		addNames(names, child)
	}
}

// addImport returns the edit that imports path. Package net/url goes after a line, strings
// before one, and that of the chosen escaper last, so that two such edits never meet.
func (e *Editor) addImport(file *ast.File, path string, removed []*ast.ImportSpec) analysis.TextEdit {
	spec, nl := strconv.Quote(path), e.newline(file)
	isChosen := path != "net/url" && path != "strings"
	if name := e.importName(file, path); name != stdpath.Base(path) || isChosen && name != e.chosen().Package {
		spec = name + " " + spec
	}
	if isChosen {
		return e.addLastImport(file, spec, removed)
	}
	at, code := token.NoPos, ""
	switch block := e.importBlock(file); {
	case block != nil && path == "net/url":
		at, code = block.Lparen+1, nl+"\t"+spec
		for _, s := range firstGroup(e.pass.Fset, block) {
			if s.Path.Value < `"net/url"` && s.Comment == nil && !slices.Contains(removed, s) {
				at = s.End()
			}
		}
	case block != nil:
		at, code = e.lineAfter(block.Lparen), "\t"+spec+nl
		for _, s := range firstGroup(e.pass.Fset, block) {
			if s.Path.Value <= strconv.Quote(path) {
				at = e.lineAfter(s.End())
			}
		}
	case path == "net/url":
		at, code = e.lineAfter(file.Name.End()), nl+"import "+spec+nl
	case len(file.Imports) == 0:
		at, code = startOf(file.Decls[0]), "import "+spec+nl+nl
	default:
		at, code = e.lineAfter(file.Decls[0].End()), "import "+spec+nl
	}
	return analysis.TextEdit{Pos: at, End: at, NewText: []byte(code)}
}

// addLastImport returns the edit that puts an import after all others, and apart from those of the standard library.
func (e *Editor) addLastImport(file *ast.File, spec string, removed []*ast.ImportSpec) analysis.TextEdit {
	nl := e.newline(file)
	block := e.importBlock(file)
	if block == nil {
		isCode := func(decl ast.Decl) bool {
			group, ok := decl.(*ast.GenDecl)
			return !ok || group.Tok != token.IMPORT
		}
		at := startOf(file.Decls[slices.IndexFunc(file.Decls, isCode)])
		return analysis.TextEdit{Pos: at, End: at, NewText: []byte("import " + spec + nl + nl)}
	}
	code := "\t" + spec + nl + ")"
	last := block.Specs[len(block.Specs)-1].(*ast.ImportSpec)
	isLeftAlone := len(block.Specs) == 1 && slices.Contains(removed, last)
	if path, _ := strconv.Unquote(last.Path.Value); gotype.IsStandard(path) && !isLeftAlone {
		code = nl + code
	}
	return analysis.TextEdit{Pos: block.Rparen, End: block.Rparen + 1, NewText: []byte(code)}
}

// importBlock returns the file's first imports if they are in parentheses, one a line.
func (e *Editor) importBlock(file *ast.File) *ast.GenDecl {
	if len(file.Imports) == 0 {
		return nil
	}
	block := file.Decls[0].(*ast.GenDecl)
	n := len(block.Specs)
	if n == 0 || !block.Lparen.IsValid() {
		return nil
	}
	if block.Specs[0].Pos() < e.lineAfter(block.Lparen) || block.Rparen < e.lineAfter(block.Specs[n-1].End()) {
		return nil
	}
	return block
}

// firstGroup returns the imports up to the first empty line.
func firstGroup(fset *token.FileSet, block *ast.GenDecl) (specs []*ast.ImportSpec) {
	for i, spec := range block.Specs {
		if i > 0 && fset.PositionFor(spec.Pos(), false).Line > fset.PositionFor(block.Specs[i-1].End(), false).Line+1 {
			break
		}
		specs = append(specs, spec.(*ast.ImportSpec))
	}
	return specs
}

// startOf returns where a declaration begins, with its comment.
func startOf(decl ast.Decl) token.Pos {
	for n := range ast.Preorder(decl) {
		if doc, ok := n.(*ast.CommentGroup); ok {
			return min(doc.Pos(), decl.Pos())
		}
	}
	return decl.Pos()
}

// lineAfter returns the first line after pos that does not begin inside a comment.
func (e *Editor) lineAfter(pos token.Pos) token.Pos {
	lines := e.pass.Fset.File(pos)
	next := lines.PositionFor(pos, false).Line + 1
	if next > lines.LineCount() {
		return token.Pos(lines.Base() + lines.Size())
	}
	start := lines.LineStart(next)
	for _, group := range e.FileAt(pos).Comments {
		if i := slices.IndexFunc(group.List, func(c *ast.Comment) bool { return c.Pos() < start && start < c.End() }); i >= 0 {
			return e.lineAfter(group.List[i].End())
		}
	}
	return start
}

// removeImport deletes the line of an import. One that shares its line is made blank.
func (e *Editor) removeImport(file *ast.File, spec *ast.ImportSpec) analysis.TextEdit {
	start, end := spec.Pos(), spec.End()
	if p := e.pathAt(start); !p[len(p)-2].(*ast.GenDecl).Lparen.IsValid() {
		start = p[len(p)-2].Pos()
	}
	if spec.Comment != nil {
		end = spec.Comment.End()
	}
	if from, to, alone := e.lineAround(file, start, end); alone {
		return analysis.TextEdit{Pos: from, End: to}
	}
	return analysis.TextEdit{Pos: spec.Pos(), End: spec.Path.Pos(), NewText: []byte("_ ")}
}

// importUses returns where a file uses an import.
func (e *Editor) importUses(file *ast.File, name *types.PkgName) (uses []*ast.Ident) {
	if name.Name() != "." {
		return e.usesOf(name)
	}
	for n := range ast.Preorder(file) {
		if id, ok := n.(*ast.Ident); ok && e.info.Uses[id] != nil && e.info.Uses[id].Parent() == name.Imported().Scope() {
			uses = append(uses, id)
		}
	}
	return uses
}
