package render

import (
	"bytes"
	"cmp"
	"fmt"
	"go/build"
	"go/build/constraint"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/finding"
	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/printable"
)

var (
	coderCall = regexp.MustCompile(`\.(Query|Path)(Escape|Unescape)\(`)
	buildLine = regexp.MustCompile(`(?m)^\x{FEFF}?(//go:build .*?)\r?$`)
	needsCgo  = regexp.MustCompile(`(?m)^(import)?\s*"C"\s*$|^//go:build.*[ (]cgo\b`)

	systems       = strings.Fields("linux windows darwin freebsd openbsd netbsd dragonfly solaris illumos aix plan9 android ios js wasip1")
	architectures = strings.Fields("amd64 arm64 386 arm wasm riscv64 ppc64le s390x loong64")
)

// Notes returns a sentence about the tests that were named and not checked, and one about
// those of the files that build constraints excluded which call an escaper or decoder.
func (d *Document) Notes(tests, excluded []string) (notes []string) {
	if len(tests) > 0 {
		notes = append(notes, fmt.Sprintf("Tests are checked only with -tests, so it left out %s.", d.firstOf(tests)))
	}
	var files, settings []string
	for _, file := range excluded {
		source, _ := os.ReadFile(file) // a file that has gone calls nothing
		if !coderCall.Match(source) {
			continue
		}
		if setting := settingFor(file, source); setting != "" {
			files, settings = append(files, file), append(settings, setting)
		}
	}
	if files == nil {
		return notes
	}
	slices.Sort(settings)
	how := printable.Text(strings.Join(slices.Compact(settings), ", and with "))
	return append(notes, fmt.Sprintf("Build constraints left out escapers in %s; run it with %s too.", d.firstOf(files), how))
}

func (d *Document) firstOf(files []string) string {
	what := printable.Text(d.Path(files[0]))
	if len(files) > 1 {
		what += " and " + Count(len(files)-1, "more file")
	}
	return what
}

// settingFor returns the least that makes a file part of the build. One that is marked "ignore" is part of none.
func settingFor(file string, source []byte) string {
	context := build.Default
	context.OpenFile = func(string) (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(source)), nil }
	for _, context.CgoEnabled = range []bool{true, false} {
		for _, context.BuildTags = range tagChoices(source) {
			for _, context.GOOS = range slices.Concat([]string{build.Default.GOOS}, systems) {
				for _, context.GOARCH = range slices.Concat([]string{build.Default.GOARCH}, architectures) {
					if matches, _ := context.MatchFile(filepath.Split(file)); matches {
						return describeContext(context, needsCgo.Match(source))
					}
				}
			}
		}
	}
	return ""
}

// tagChoices returns no tags, each tag that the file names, and all of those.
func tagChoices(source []byte) [][]string {
	var tags []string
	if line := buildLine.FindSubmatch(source); line != nil {
		if expr, err := constraint.Parse(string(line[1])); err == nil {
			expr.Eval(func(tag string) bool {
				isPlatform := slices.Contains(systems, tag) || slices.Contains(architectures, tag) || tag == "unix" || tag == "cgo"
				if !isPlatform && tag != "ignore" && !strings.HasPrefix(tag, "go1.") {
					tags = append(tags, tag)
				}
				return true
			})
		}
	}
	return slices.Concat([][]string{nil}, slices.Collect(slices.Chunk(tags, 1)), [][]string{tags})
}

func describeContext(context build.Context, needsCgo bool) string {
	var parts []string
	if !context.CgoEnabled {
		parts = append(parts, "CGO_ENABLED=0")
	} else if needsCgo {
		parts = append(parts, "CGO_ENABLED=1")
	}
	if context.GOOS != build.Default.GOOS {
		parts = append(parts, "GOOS="+context.GOOS)
	}
	if context.GOARCH != build.Default.GOARCH {
		parts = append(parts, "GOARCH="+context.GOARCH)
	}
	if context.BuildTags != nil {
		parts = append(parts, "-tags="+strings.Join(context.BuildTags, ","))
	}
	return cmp.Or(strings.Join(parts, " "), "no -tags")
}

// NotesOnLarge names the functions that were left out for their size.
func (d *Document) NotesOnLarge(functions []finding.Location) (notes []string) {
	for _, at := range functions {
		notes = append(notes, "Not checked: the function at "+d.place(at)+" is too large. It names no URL or API of URLs itself.")
	}
	return notes
}
