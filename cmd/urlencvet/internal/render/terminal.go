package render

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/finding"
	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/printable"
)

// A style is the parameter of an ANSI escape sequence.
type style string

const (
	bold   style = "1"
	faint  style = "2"
	red    style = "1;31"
	green  style = "32"
	yellow style = "33"
	cyan   style = "36"
)

// Terminal returns the format for people: each finding with its source line,
// its flow and its fix. Text wraps to the width, if that is not zero.
func Terminal(colour bool, width int) Format {
	return func(w io.Writer, d *Document) error {
		t := terminal{w, d, colour, width}
		shown, rest := d.shownInFull()
		for _, group := range shown {
			t.finding(group[0], group[1:])
		}
		t.sumUp(rest)
		if slices.ContainsFunc(d.Findings, func(f finding.Finding) bool { return f.Fix != nil && f.Fix.SuitsPathEscape }) {
			t.paragraph("", faint, "note:", "-escaper=net/url.PathEscape makes fixes write that; it is right if the server takes a bare $&+:=@ as it is")
		}
		return nil
	}
}

type terminal struct {
	w      io.Writer
	doc    *Document
	colour bool
	width  int
}

func (t terminal) finding(f finding.Finding, repeats []finding.Finding) {
	t.paragraph("", bold, t.doc.place(f.Location)+":", f.Message)
	t.excerpt(f.Location, red, "^")
	if f.Related != nil {
		t.note(cyan, t.doc.place(f.Related.Location)+":", f.Related.Message)
		t.excerpt(f.Related.Location, cyan, "-")
	}
	t.steps(f)
	switch {
	case f.Fix == nil:
		t.note(faint, "no fix:", f.NoFix)
	case f.Fix.Grade == finding.Unsafe:
		t.note(yellow, "unsafe fix:", f.Fix.Message+", if "+f.Fix.Assumes)
		t.preview(f)
	default:
		t.note(green, "fix:", f.Fix.Message)
		t.preview(f)
	}
	if len(repeats) > 0 {
		t.note(bold, "the same", fmt.Sprintf("in %s; -all shows each", Count(len(repeats), "more place")))
	}
	fmt.Fprintln(t.w)
}

// steps shows the way from source to sink, unless it is all on the line that is shown already.
func (t terminal) steps(f finding.Finding) {
	isElsewhere := func(s finding.Step) bool {
		return s.Location != nil && (s.File != f.File || s.Start.Line != f.Start.Line)
	}
	if !slices.ContainsFunc(f.Steps, isElsewhere) {
		return
	}
	for _, step := range f.Steps {
		t.note(faint, fmt.Sprintf("%-7s", step.Role), t.doc.step(step))
	}
}

// note shows a labelled text below a finding.
func (t terminal) note(s style, label, text string) { t.paragraph("  ", s, label, text) }

func (t terminal) paragraph(margin string, s style, label, text string) {
	lines := []string{printable.Text(text)}
	if t.width != 0 {
		lines = wrap(lines[0], t.width-cells(margin+label+" "), t.width-len(margin+hanging))
	}
	fmt.Fprintln(t.w, strings.TrimRight(margin+t.paint(s, label)+" "+strings.Join(lines, "\n"+margin+hanging), " "))
}

// excerpt shows the first line of a location and underlines the location.
func (t terminal) excerpt(l finding.Location, s style, mark string) {
	line := t.doc.line(l.File, l.Start.Line)
	if line == "" {
		return
	}
	start, end := len(before(line, l.Start.Column)), len(line)
	if l.End.Line == l.Start.Line {
		end = max(start, len(before(line, l.End.Column)))
	}
	lead, marked, rest := t.fit(line[:start], line[start:end], line[end:])
	t.row(fmt.Sprint(l.Start.Line), lead+marked+rest)
	t.row("", strings.Repeat(" ", cells(lead))+t.paint(s, strings.Repeat(mark, max(1, cells(marked)))))
}

// preview shows the finding's line as the fix leaves it, if the fix's work
// there is confined to that line.
func (t terminal) preview(f finding.Finding) {
	number := f.Start.Line
	edits := slices.DeleteFunc(slices.Clone(f.Fix.Edits), func(e finding.Edit) bool {
		return e.End.Line < number || e.Start.Line > number
	})
	if len(edits) == 0 || slices.ContainsFunc(edits, spansLines) {
		return
	}
	slices.SortStableFunc(edits, func(a, b finding.Edit) int { return cmp.Compare(a.Offset, b.Offset) })
	line := t.doc.line(f.File, number)
	lead := before(line, edits[0].Start.Column)
	for _, e := range slices.Backward(edits) {
		line = before(line, e.Start.Column) + e.NewText + line[len(before(line, e.End.Column)):]
	}
	lead, changed, _ := t.fit(lead, line[len(lead):], "")
	t.row(fmt.Sprint(number), t.paint(green, lead+changed))
}

func spansLines(e finding.Edit) bool {
	return e.Start.Line != e.End.Line || strings.Contains(e.NewText, "\n")
}

func (t terminal) row(label, text string) {
	fmt.Fprintf(t.w, "%s %s\n", t.paint(faint, fmt.Sprintf("%6s |", label)), text)
}

func (t terminal) paint(s style, text string) string {
	if !t.colour {
		return text
	}
	return "\x1b[" + string(s) + "m" + text + "\x1b[0m"
}
