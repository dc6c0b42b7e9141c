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
	data := strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	property := strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A", ":", "%3A", ",", "%2C")

	if len(d.Problems) > 0 { // first, since only ten annotations are shown
		fmt.Fprintf(w, "::error title=urlencvet could not finish::%s\n", data.Replace(Paragraph(strings.Join(d.problems(), "\n"))))
	}
	for _, f := range d.Findings {
		fmt.Fprintf(w, "::error file=%s,line=%d,endLine=%d", property.Replace(d.slashPath(f.File)), f.Start.Line, f.End.Line)
		if f.Start.Line == f.End.Line { // an annotation of several lines may have no columns
			fmt.Fprintf(w, ",col=%d,endColumn=%d", d.editorColumn(f.File, f.Start), d.editorColumn(f.File, f.End))
		}
		fmt.Fprintf(w, ",title=%s::%s\n", property.Replace("urlencvet "+f.Rule), data.Replace(printable.Text(f.Message)))
	}
	return nil
}
