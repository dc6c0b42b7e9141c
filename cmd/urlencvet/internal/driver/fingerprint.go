package driver

import (
	"bytes"
	"cmp"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/finding"
)

// A fingerprinter names the findings of one package by what they are about, and not by where they stand.
type fingerprinter struct {
	pkg  string
	seen map[string]int // like findings in one declaration are told apart by their order
}

func (p fingerprinter) of(f finding.Finding, declaration, code string) string {
	about := fmt.Sprintf("%q", []string{p.pkg, filepath.Base(f.File), declaration, f.Rule, withoutLayout(code)})
	p.seen[about]++
	return finding.Digest(fmt.Append(nil, about, p.seen[about]))[:32]
}

// textIn returns the source in a range of a file.
func (r reporter) textIn(file string, at finding.Range) string {
	source := r.source(file)
	if r.lineStarts[file] == nil {
		start := 0
		for line := range bytes.Lines(source) {
			r.lineStarts[file], start = append(r.lineStarts[file], start), start+len(line)
		}
		r.lineStarts[file] = append(r.lineStarts[file], start)
	}
	offset := func(p finding.Position) int {
		starts := r.lineStarts[file]
		return min(starts[min(max(p.Line, 1), len(starts))-1]+max(p.Column, 1)-1, len(source))
	}
	return string(source[offset(at.Start):max(offset(at.Start), offset(at.End))])
}

// withoutLayout drops the white space, and the commas that come with breaking a call into lines.
func withoutLayout(code string) string {
	return strings.Join(strings.FieldsFunc(code, func(r rune) bool { return unicode.IsSpace(r) || r == ',' }), "")
}

// declarationAt returns the name of the function around pos, with the type of its receiver, or nothing.
func (r reporter) declarationAt(pos token.Pos) string {
	for _, file := range r.files {
		i, _ := slices.BinarySearchFunc(file.Decls, pos, func(decl ast.Decl, pos token.Pos) int { return cmp.Compare(decl.End(), pos) })
		if i == len(file.Decls) || pos < file.Decls[i].Pos() {
			continue
		}
		switch fn, ok := file.Decls[i].(*ast.FuncDecl); {
		case ok && fn.Recv.NumFields() > 0:
			return types.ExprString(fn.Recv.List[0].Type) + "." + fn.Name.Name
		case ok:
			return fn.Name.Name
		}
	}
	return ""
}
