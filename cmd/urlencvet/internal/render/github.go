package render

import (
	"fmt"
	"io"
	"strings"

	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/printable"
)

// GitHub writes workflow commands, which GitHub Actions turns into annotations.
func GitHub(w io.Writer, d *Document) error {
	// The runner percent-decodes these sequences and no others.
	data := strings.NewReplacer("%", "%25", "\n", "%0A")
	property := strings.NewReplacer("%", "%25", "\n", "%0A", ":", "%3A", ",", "%2C")

	if len(d.Problems) > 0 { // first, since only ten annotations are shown
		fmt.Fprintf(w, "::error title=urlencvet could not finish::%s\n", data.Replace(inert(strings.Join(d.problems(), "\n"))))
	}
	for _, f := range d.Findings {
		fmt.Fprintf(w, "::error file=%s,line=%d,endLine=%d", property.Replace(inert(d.slashPath(f.File))), f.Start.Line, f.End.Line)
		if f.Start.Line == f.End.Line { // an annotation of several lines may have no columns
			fmt.Fprintf(w, ",col=%d,endColumn=%d", d.editorColumn(f.File, f.Start), d.editorColumn(f.File, f.End))
		}
		fmt.Fprintf(w, ",title=%s::%s\n", property.Replace("urlencvet "+f.Rule), data.Replace(inert(printable.Text(f.Message))))
	}
	return nil
}

// Remark returns text for standard error in which GitHub's runner finds no command. It obeys one
// that begins a line, even after white space, so each line begins with the program's name.
func Remark(text string) string {
	const prefix = "urlencvet: "
	return prefix + strings.ReplaceAll(inert(text), "\n", "\n"+prefix)
}

// inert leaves no control character but the line ends, and no ##[command], which the runner obeys anywhere in a line.
func inert(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		unindented := strings.TrimLeft(line, "\t")
		lines[i] = strings.Repeat("    ", len(line)-len(unindented)) + printable.Text(unindented)
	}
	return strings.ReplaceAll(strings.Join(lines, "\n"), "##[", `##\x5b`)
}
