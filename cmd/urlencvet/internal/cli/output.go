package cli

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/term"

	"github.com/rogpeppe/go-internal/diff"

	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/finding"
	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/printable"
	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/render"
)

var machineFormats = map[string]render.Format{"json": render.JSON, "sarif": render.SARIF, "github": render.GitHub}

// print writes the findings or the patch to standard output, and all else to
// standard error.
func (r report) print(opts *options) error {
	base, err := baseFolder(opts.format)
	if err != nil {
		return err
	}
	doc := &render.Document{Findings: r.Findings, Problems: r.Problems, Base: base, Version: version(), UnsafeFixes: opts.isSet("unsafe-fixes"), ShowsAll: opts.showsAll}
	if opts.diff {
		err = errors.Join(emit(os.Stdout, r.patch, doc), emit(os.Stderr, r.unpatched(opts), doc))
	} else {
		err = emit(os.Stdout, formatFor(opts.format), doc)
	}
	safe := render.Paragraph
	if opts.format == "github" {
		safe = render.Remark
	}
	err = errors.Join(err, emit(os.Stderr, render.Problems(safe), doc))

	if !opts.diff && len(r.changes) > 0 {
		fmt.Fprintln(os.Stderr, r.describeChanges(opts))
	}
	for _, note := range slices.Concat(doc.Notes(r.Tests, r.Excluded), doc.NotesOnLarge(r.Large)) {
		fmt.Fprintln(os.Stderr, safe(note))
	}
	if printable.IsTerminal(os.Stdout) && opts.format == "text" {
		fmt.Fprintln(os.Stderr, doc.Summary())
		if !opts.lists() {
			fmt.Fprintln(os.Stderr, "To list every value that goes into a URL unescaped: urlencvet audit")
		}
	}
	return err
}

func emit(file *os.File, format render.Format, doc *render.Document) error {
	w := bufio.NewWriter(file)
	return cmp.Or(format(w, doc), w.Flush())
}

// patch is the format of -diff: a unified diff for git apply or patch -p1.
func (r report) patch(w io.Writer, doc *render.Document) error {
	for _, change := range r.changes {
		name := filepath.ToSlash(doc.Path(change.File))
		text := string(diff.Diff(patchName("a/"+name), change.Old, patchName("b/"+name), change.New))
		if printable.IsTerminal(os.Stdout) {
			text = render.Paragraph(text)
		}
		fmt.Fprint(w, text)
	}
	return nil
}

// patchName writes a file's name as git does: if it has an odd byte, as a string of C.
func patchName(name string) string {
	const special, letters = "\a\b\t\n\v\f\r\"\\", `abtnvfr"\`
	var escaped []byte
	for _, c := range []byte(name) {
		if i := strings.IndexByte(special, c); i >= 0 {
			escaped = append(escaped, '\\', letters[i])
		} else if c < ' ' || c > '~' {
			escaped = fmt.Appendf(escaped, `\%03o`, c)
		} else {
			escaped = append(escaped, c)
		}
	}
	if len(escaped) > len(name) {
		name = `"` + string(escaped) + `"`
	}
	if strings.Contains(name, " ") {
		name += "\t" // or patch takes the name to end at the space
	}
	return name
}

// unpatched returns the format that lists what a patch leaves out.
func (r report) unpatched(opts *options) render.Format {
	isPatched := func(f finding.Finding) bool {
		if opts.ignoreReason != "" {
			return len(f.Silencers) > 0 && !slices.ContainsFunc(f.Silencers, func(s finding.Silencer) bool { return !r.mayEdit(s.File) })
		}
		return f.HasFix(opts.isSet("unsafe-fixes")) && r.mayEdit(f.File)
	}
	return func(w io.Writer, doc *render.Document) error {
		rest := *doc
		rest.Findings = slices.DeleteFunc(slices.Clone(doc.Findings), isPatched)
		return render.Lines(w, &rest)
	}
}

func formatFor(name string) render.Format {
	if format, ok := machineFormats[name]; ok {
		return format
	}
	if printable.IsTerminal(os.Stdout) {
		width, _, _ := term.GetSize(int(os.Stdout.Fd())) // without one, nothing is wrapped
		return render.Terminal(understandsEscapes(os.Stdout) && os.Getenv("NO_COLOR") == "", width)
	}
	return render.Lines
}

// baseFolder returns the folder that printed file names are relative to.
// GitHub resolves them against the checkout, wherever the step ran.
func baseFolder(format string) (string, error) {
	if checkout := os.Getenv("GITHUB_WORKSPACE"); checkout != "" && (format == "github" || format == "sarif") {
		return checkout, nil
	}
	return os.Getwd()
}

func understandsEscapes(file *os.File) bool {
	return printable.IsTerminal(file) && os.Getenv("TERM") != "dumb"
}
