// Package page finds the links that a template of html/template or text/template writes.
//
// A template is followed as a record of its sources and its functions.
package page

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"text/template/parse"

	"github.com/urlencvet/urlencvet/analyzer/internal/term"
)

// The parts of that record.
const (
	sourcesPart = "sources"
	funcsPart   = "funcs"
)

// filesMark begins a source that stands for the files that match a pattern.
const filesMark = "\x02"

// WithSource returns a template after it has parsed some text.
func WithSource(template, source *term.Term) *term.Term {
	return term.With(template, sourcesPart, term.NewConcat(term.Get(template, sourcesPart, nil), term.NewList(source)))
}

// WithFuncs returns a template that has a map of functions.
func WithFuncs(template, funcs *term.Term) *term.Term { return term.With(template, funcsPart, funcs) }

// Files returns the source that stands for some embedded files. It holds a hash of them, so that a fact changes when they do.
func Files(pattern string) *term.Term {
	hash := sha256.New()
	for _, file := range read(pattern) {
		fmt.Fprintf(hash, "%d %s", len(file.text), file.text)
	}
	return term.NewConst(fmt.Sprintf("%s%.8x %s", filesMark, hash.Sum(nil), pattern))
}

type source struct{ name, text string }

func read(pattern string) (files []source) {
	names, _ := filepath.Glob(pattern) // the go command has checked both the pattern and the files
	for _, name := range names {
		text, _ := os.ReadFile(name)
		files = append(files, source{filepath.Base(name), string(text)})
	}
	return files
}

// A Library parses each source once.
type Library map[string]*set

// A set is the templates that some source defines.
type set struct {
	first string
	trees map[string]*parse.Tree
}

func (l Library) parsed(text string) *set {
	if l[text] != nil {
		return l[text]
	}
	s, files := &set{trees: map[string]*parse.Tree{}}, []source{{"template", text}}
	if strings.HasPrefix(text, filesMark) {
		_, pattern, _ := strings.Cut(text, " ")
		files = read(pattern)
	}
	for _, file := range files {
		tree := parse.New(file.name)
		tree.Mode, s.first = parse.SkipFuncCheck, cmp.Or(s.first, file.name)
		_, _ = tree.Parse(file.text, "", "", s.trees) // one that does not parse writes no link
	}
	l[text] = s
	return s
}

// Links returns a sink for each link that the use of the kind Execute writes. Its text lists the template, the name in it, and the data.
func (l Library) Links(execute term.Use) []term.Use {
	operands, _ := execute.Text.Unguarded().Elements()
	if len(operands) != 3 {
		return nil
	}
	w := walker{execute: execute, trees: map[string]*parse.Tree{}, funcs: term.Get(operands[0], funcsPart, nil)}
	name := operands[1].Str
	term.Get(term.Get(operands[0], sourcesPart, nil), term.AnyElement, nil).MapOptions(func(text *term.Term) *term.Term {
		if text.Form == term.Const {
			maps.Copy(w.trees, l.parsed(text.Str).trees)
			name = cmp.Or(name, l.parsed(text.Str).first)
		}
		return text
	})
	w.call(name, operands[2])
	return w.links
}
