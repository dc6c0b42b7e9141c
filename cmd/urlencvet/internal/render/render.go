// Package render writes findings in the command's output formats.
package render

import (
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/finding"
	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/printable"
)

// A Document is what a run has to show.
type Document struct {
	Findings []finding.Finding
	Problems []string // why some code was not checked or not fixed
	Base     string   // the folder that file names are relative to
	Version  string   // urlencvet's

	Explanations []finding.Explanation

	UnsafeFixes bool // were asked for
	ShowsAll    bool // no findings are summed up

	sources map[string][]string // the lines of each file read so far
}

// A Format writes a document. It leaves write errors to w, which is buffered.
type Format func(w io.Writer, d *Document) error

// Lines writes one file:line:column: message line for each finding.
func Lines(w io.Writer, d *Document) error {
	for _, f := range d.Findings {
		fmt.Fprintf(w, "%s: %s\n", d.place(f.Location), printable.Text(f.Message))
	}
	return nil
}

// Problems returns the format of a document's problems for a person to read. Each goes through safe.
func Problems(safe func(string) string) Format {
	return func(w io.Writer, d *Document) error {
		for _, problem := range d.problems() {
			fmt.Fprintln(w, safe(problem))
		}
		return nil
	}
}

// Paragraph makes text safe for a terminal, but keeps its lines and tabs.
func Paragraph(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		cells := strings.Split(strings.TrimSuffix(line, "\r"), "\t")
		for j, cell := range cells {
			cells[j] = printable.Text(cell)
		}
		lines[i] = strings.Join(cells, "\t")
	}
	return strings.Join(lines, "\n")
}

// Path returns file relative to the base folder, if it can be put so.
func (d *Document) Path(file string) string {
	if relative, err := filepath.Rel(d.Base, file); err == nil {
		return relative
	}
	return file
}

func (d *Document) slashPath(file string) string { return filepath.ToSlash(d.Path(file)) }

func (d *Document) place(l finding.Location) string {
	return fmt.Sprintf("%s:%d:%d", printable.Text(d.Path(l.File)), l.Start.Line, l.Start.Column)
}

// problems returns the problems, each without the base folder at its start.
func (d *Document) problems() []string {
	problems := make([]string, len(d.Problems))
	for i, problem := range d.Problems {
		problems[i] = strings.TrimPrefix(problem, d.Base+string(filepath.Separator))
	}
	return problems
}
