// Package page finds the links that a template of html/template or text/template writes.
//
// A template is followed as a record of its sources and its functions.
package page

import (
	"cmp"
	"maps"
	"strings"
	"text/template/parse"

	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/term"
	"github.com/urlencvet/urlencvet/analyzer/internal/dataflow/variant"
	"github.com/urlencvet/urlencvet/internal/embedded"
)

// The parts of that record.
const (
	sourcesPart = "sources"
	funcsPart   = "funcs"
)

// folderMark stands on both sides of a folder, in a text that names embedded files. Their pattern follows.
const folderMark = "\x02"

// WithSource returns a template after it has parsed some text.
func WithSource(template, source *term.Term) *term.Term {
	return term.With(template, sourcesPart, term.NewConcat(term.Get(template, sourcesPart, nil), term.NewList(source)))
}

// WithFuncs returns a template that has a map of functions.
func WithFuncs(template, funcs *term.Term) *term.Term { return term.With(template, funcsPart, funcs) }

// Folder returns what stands for an embed.FS of the package in a folder.
func Folder(name string) *term.Term { return term.NewConst(folderMark + name + folderMark + ".") }

// Within returns what stands for the files, or the folder, that a pattern names in such a folder.
func Within(folder, pattern *term.Term) *term.Term {
	return term.NewConcat(folder, term.NewConst("/"), pattern)
}

// IsEmbedded reports whether t is seen to stand for embedded files.
func IsEmbedded(t *term.Term) bool { return strings.HasPrefix(t.Prefix(), folderMark) }

// A Library parses each source once.
type Library struct {
	sets  map[string]*set
	reads embedded.Reads
}

// NewLibrary returns one that notes the files that it reads.
func NewLibrary(reads embedded.Reads) Library { return Library{map[string]*set{}, reads} }

// A set is the templates that some source defines.
type set struct {
	first string
	trees map[string]*parse.Tree
}

func (l Library) parsed(source string) *set {
	if l.sets[source] != nil {
		return l.sets[source]
	}
	s := &set{trees: map[string]*parse.Tree{}}
	for _, file := range l.files(source) {
		tree := parse.New(file.Name)
		tree.Mode, s.first = parse.SkipFuncCheck, cmp.Or(s.first, file.Name)
		_, _ = tree.Parse(file.Text, "", "", s.trees) // one that does not parse writes no link
	}
	l.sets[source] = s
	return s
}

func (l Library) files(source string) []embedded.File {
	name, isEmbedded := strings.CutPrefix(source, folderMark)
	if !isEmbedded {
		return []embedded.File{{Name: "template", Text: source}}
	}
	var glob embedded.Glob
	glob.Folder, glob.Pattern, _ = strings.Cut(name, folderMark)
	files := glob.Read()
	l.reads[glob] = embedded.DigestOf(files)
	return files
}

// Links returns a sink for each link that the use of the kind Execute writes. Its text lists the template, the name in it, and the data.
func (l Library) Links(execute term.Use) []term.Use {
	operands, _ := execute.Text.Unguarded().Elements()
	if len(operands) != 3 {
		return nil
	}
	w := walker{execute: execute, trees: map[string]*parse.Tree{}, funcs: term.Get(operands[0], funcsPart, nil)}
	name, isKnown := variant.ConstantOf(operands[1])
	if !isKnown {
		return nil
	}
	term.Get(term.Get(operands[0], sourcesPart, nil), term.AnyElement, nil).MapOptions(func(text *term.Term) *term.Term {
		if source, ok := variant.ConstantOf(text); ok {
			maps.Copy(w.trees, l.parsed(source).trees)
			name = cmp.Or(name, l.parsed(source).first)
		}
		return text
	})
	w.call(name, operands[2])
	w.endLink()
	return w.links
}
