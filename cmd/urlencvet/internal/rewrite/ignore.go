package rewrite

import (
	"bytes"
	"cmp"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"os"
	"slices"
	"strings"

	"golang.org/x/tools/go/ast/astutil"

	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/finding"
)

// PlanIgnores works out the files with a directive, for that reason, wherever one would ignore a finding.
// Each change counts its directives as fixes.
func PlanIgnores(findings []finding.Finding, reason string) ([]Change, []error) {
	byFile := map[string][]wish{}
	for _, f := range findings {
		for _, s := range f.Silencers {
			byFile[s.File] = append(byFile[s.File], wish{s, f.Rule})
		}
	}
	directives := map[string][]*finding.Fix{}
	for file, wishes := range byFile {
		directives[file] = ignoresIn(file, wishes, reason)
	}
	return planEach(directives)
}

// A wish is for one rule to be ignored on one line.
type wish struct {
	finding.Silencer
	rule string
}

// A slot is where a comment can go: at the end of a line, or after an indentation on a line of its own.
type slot struct {
	offset int
	format string
	verb   string
}

// ignoresIn returns one directive for each slot and verb, with all the rules that are wished for there.
func ignoresIn(name string, wishes []wish, reason string) (fixes []*finding.Fix) {
	source, _ := os.ReadFile(name) // planFile finds out if that failed, or is not what was checked
	if finding.Digest(source) != wishes[0].Digest {
		return []*finding.Fix{{Digest: wishes[0].Digest}}
	}
	lines, rules := linesOf(source), map[slot][]string{}
	for _, w := range wishes {
		s := lines.slotFor(w.Start)
		s.verb = w.Verb
		rules[s] = append(rules[s], w.rule)
	}
	for _, s := range slices.SortedFunc(maps.Keys(rules), func(a, b slot) int { return cmp.Or(a.offset-b.offset, cmp.Compare(a.verb, b.verb)) }) {
		list := strings.Join(slices.Compact(slices.Sorted(slices.Values(rules[s]))), ",")
		text := withLineEndsOf(source, fmt.Appendf(nil, s.format, "//urlencvet:"+s.verb+" "+list+" "+reason))
		fixes = append(fixes, &finding.Fix{Digest: wishes[0].Digest, Edits: []finding.Edit{{Offset: s.offset, NewText: string(text)}}})
	}
	return fixes
}

// lines finds the slots of a file.
type lines struct {
	source []byte
	table  *token.File
	syntax *ast.File
	inside map[int]bool // the lines that end inside a raw string or a /* comment */
}

func linesOf(source []byte) lines {
	fset := token.NewFileSet()
	syntax, _ := parser.ParseFile(fset, "", source, parser.ParseComments|parser.SkipObjectResolution) // it was just checked
	l := lines{source, fset.File(syntax.FileStart), syntax, map[int]bool{}}
	mark := func(start token.Pos, text string) {
		for i := range strings.Count(text, "\n") {
			l.inside[l.of(start)+i] = true
		}
	}
	for n := range ast.Preorder(syntax) {
		if literal, ok := n.(*ast.BasicLit); ok {
			mark(literal.Pos(), literal.Value)
		}
	}
	for _, group := range syntax.Comments {
		for _, comment := range group.List {
			mark(comment.Pos(), comment.Text)
		}
	}
	return l
}

func (l lines) of(pos token.Pos) int { return l.table.PositionFor(pos, false).Line }

// slotFor returns the end of a position's line, or if no comment can stand there the line above the statement around it.
func (l lines) slotFor(at finding.Position) slot {
	start := l.table.LineStart(at.Line)
	if !l.inside[at.Line] {
		line, _, _ := bytes.Cut(l.source[l.table.Offset(start):], lf)
		return slot{offset: l.table.Offset(start) + len(bytes.TrimRight(line, " \t\r")), format: " %s"}
	}
	pos := start + token.Pos(at.Column-1)
	path, _ := astutil.PathEnclosingInterval(l.syntax, pos, pos)
	first := l.of(path[slices.IndexFunc(path, l.canBeCommented)].Pos())
	line := l.source[l.table.Offset(l.table.LineStart(first)):]
	indentation := line[:len(line)-len(bytes.TrimLeft(line, " \t"))]
	return slot{offset: l.table.Offset(l.table.LineStart(first)), format: string(indentation) + "%s\n"}
}

func (l lines) canBeCommented(n ast.Node) bool {
	switch n.(type) {
	case *ast.BlockStmt:
		return false
	case ast.Stmt, ast.Spec, ast.Decl, *ast.File:
		return !l.inside[l.of(n.Pos())-1]
	}
	return false
}
