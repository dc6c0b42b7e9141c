package render

import (
	"cmp"
	"fmt"
	"go/build"
	"go/build/constraint"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/printable"
)

var (
	coderCall = regexp.MustCompile(`\.(Query|Path)(Escape|Unescape)\(`)
	buildLine = regexp.MustCompile(`(?m)^\x{FEFF}?(//go:build .*?)\r?$`)

	systems       = strings.Fields("linux windows darwin freebsd openbsd netbsd dragonfly solaris illumos aix plan9 android ios js wasip1")
	architectures = strings.Fields("amd64 arm64 386 arm wasm riscv64 ppc64le s390x loong64")
)

// Unchecked returns a sentence about those of the excluded files that call an escaper or decoder, or nothing.
func (d *Document) Unchecked(excluded []string) string {
	var files, settings []string
	for _, file := range excluded {
		source, _ := os.ReadFile(file) // a file that has gone calls nothing
		if !coderCall.Match(source) || slices.Contains(files, file) {
			continue
		}
		if setting := settingFor(file, source); setting != "" {
			files, settings = append(files, file), append(settings, setting)
		}
	}
	if files == nil {
		return ""
	}
	what := printable.Text(d.Path(files[0]))
	if len(files) > 1 {
		what += " and " + Count(len(files)-1, "more file")
	}
	slices.Sort(settings)
	return fmt.Sprintf(" Build constraints left out escapers in %s; run it with %s too.", what, printable.Text(strings.Join(slices.Compact(settings), ", and with ")))
}

// settingFor returns the least that makes a file part of the build. One that is marked "ignore" is part of none.
func settingFor(file string, source []byte) string {
	for _, tags := range tagChoices(source) {
		for _, system := range slices.Concat([]string{build.Default.GOOS}, systems) {
			for _, architecture := range slices.Concat([]string{build.Default.GOARCH}, architectures) {
				context := build.Default
				context.GOOS, context.GOARCH, context.BuildTags = system, architecture, tags
				if matches, _ := context.MatchFile(filepath.Split(file)); matches {
					return describeContext(context)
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
				isPlatform := slices.Contains(systems, tag) || slices.Contains(architectures, tag) || tag == "unix"
				if !isPlatform && tag != "ignore" && !strings.HasPrefix(tag, "go1.") {
					tags = append(tags, tag)
				}
				return true
			})
		}
	}
	return slices.Concat([][]string{nil}, slices.Collect(slices.Chunk(tags, 1)), [][]string{tags})
}

func describeContext(context build.Context) string {
	var parts []string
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
