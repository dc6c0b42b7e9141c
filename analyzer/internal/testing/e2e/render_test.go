package e2e

import (
	"cmp"
	_ "embed"
	"fmt"
	"go/format"
	"path"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

// A step is a piece of Go that takes text and hands it to the next step.
//
//	$in                     the text that comes in, used once
//	$next                   the later steps; by default they follow the body
//	$N                      the program's number, which keeps names apart
//	$result, $check         the program's results; a return if err is set
//	$codec(x), $other(x)    a call of the codec, or of its decoy
//	$func, $returns         the codec as a value, and its results
//	$prefix, $suffix        the place's text around the value
//	$concat                 $prefix + $in + $suffix
//	$format, $template      the same with %s or {id} for the value
type step struct {
	name  string
	decls string // declarations in the same package
	lib   string // declarations in a package of another module
	body  string // statements
	out   string // the text that goes on
	only  direction
}

// A direction limits an application to encoders or to decoders. One that takes
// either leaves a decoder's error to be checked after it.
type direction int

const (
	either direction = iota
	encoding
	decoding
)

// Each program has a file to itself. Sharing packages saves most of the time
// that go vet and the compiler would take, and makes fixes meet. But a writer
// and a reader in one package look like a pair, so each family has its own.
const programsPerPackage = 100

func (p program) name() string    { return fmt.Sprintf("P%03d", p.id) }
func (p program) pkg() string     { return fmt.Sprintf("%s%d", p.family(), p.id/programsPerPackage) }
func (p program) file() string    { return fmt.Sprintf("app/%s/p%03d.go", p.pkg(), p.id) }
func (p program) libFile() string { return fmt.Sprintf("lib/p%03d.go", p.id) }

func (p program) family() string {
	switch {
	case p.codec.decodes:
		return "reader"
	case p.codec == noCodec:
		return "relay"
	}
	return "writer"
}

// A listing is the declarations of a program.
type listing struct{ app, lib string }

func (p program) listing() listing {
	var l listing
	body := p.render(p.steps, "", &l, false)
	l.app = fmt.Sprintf("func %s(%s) (%s, error) {\n%s\n}\n%s", p.name(), p.origin.param, p.place.result.name, body, l.app)
	return l
}

// render returns the statements of steps and adds their declarations to l.
func (p program) render(steps []step, in string, l *listing, inLib bool) string {
	if len(steps) == 0 {
		return ""
	}
	s := steps[0]
	all := s.decls + s.lib + s.body + s.out
	if p.codec.decodes && s.only == either && (strings.Contains(all, "$codec") || strings.Contains(all, "$func")) {
		s.body, s.out = s.body+"\ndecoded, err := "+s.out+"\n$check", "decoded"
	}
	if !strings.Contains(all, "$next") {
		s.body += "\n$next"
	}
	next := p.render(steps[1:], p.expand(s.out, in, ""), l, inLib || strings.Contains(s.lib, "$next"))
	if inLib {
		s.decls, s.lib = "", s.decls+s.lib
	}
	l.app += "\n" + p.expand(s.decls, in, next) + "\n"
	l.lib += "\n" + p.expand(s.lib, in, next) + "\n"
	return strings.TrimSpace(p.expand(s.body, in, next))
}

var codecCall = regexp.MustCompile(`\$(codec|other)\(([^()]*)\)`)

func (c codec) of(text string) string { return strings.ReplaceAll(c.call, "$s", text) }

func (p program) expand(code, in, next string) string {
	code = codecCall.ReplaceAllStringFunc(code, func(call string) string {
		parts := codecCall.FindStringSubmatch(call)
		return map[string]codec{"codec": p.codec, "other": p.other}[parts[1]].of(parts[2])
	})
	returns := "string"
	if p.codec.decodes {
		returns = "(string, error)"
	}
	prefix, suffix := strconv.Quote(p.place.prefix), strconv.Quote(p.place.suffix)
	return strings.NewReplacer(
		"$in", in,
		"$next", next,
		"$N", strconv.Itoa(p.id),
		"$result", "("+p.place.result.name+", error)",
		"$check", "if err != nil { return "+p.place.result.zero+", err }",
		"$func", cmp.Or(p.codec.function, "func(s string) "+returns+" { return "+p.codec.of("s")+" }"),
		"$returns", returns,
		"$prefix", prefix,
		"$suffix", suffix,
		"$concat", strings.TrimSuffix(strings.TrimPrefix(prefix+" + "+in+" + "+suffix, `"" + `), ` + ""`),
		"$format", strconv.Quote(p.place.prefix+"%s"+p.place.suffix),
		"$template", strconv.Quote(p.place.prefix+"{id}"+p.place.suffix),
	).Replace(code)
}

var importable = []string{
	"bytes", "encoding/base64", "encoding/hex", "example.com/lib", "fmt", "net/http",
	"net/http/httptest", "net/url", "os", "path", "strconv", "strings", "time",
	"context", "iter", "maps", "reflect", "slices", "sync", "sync/atomic", "unicode/utf8",
}

// goFile returns a formatted file that imports just what its declarations use.
func goFile(t testing.TB, pkg, decls string) string {
	t.Helper()
	var imports string
	for _, imported := range importable {
		if strings.Contains(decls, path.Base(imported)+".") {
			imports += strconv.Quote(imported) + "\n"
		}
	}
	if imports != "" {
		imports = "import (\n" + imports + ")\n"
	}
	source, err := format.Source([]byte("package " + pkg + "\n" + imports + decls))
	if err != nil {
		t.Fatalf("%v\n%s", err, decls)
	}
	return string(source)
}

var (
	//go:embed testdata/runner/main.go
	runnerMain string
	//go:embed testdata/runner/feed.go
	runnerFeed string
	//go:embed testdata/runner/read.go
	runnerRead string
)

// composedModule returns the programs under app, their dependency under lib
// and the command that runs them under runner.
func composedModule(t *testing.T, programs []program) files {
	contents := files{
		"go.mod":         "module example.com/composed\n\ngo 1.26\n\nrequire example.com/lib v1.0.0\n\nreplace example.com/lib => ./lib\n",
		"lib/go.mod":     "module example.com/lib\n\ngo 1.26\n",
		"runner/main.go": runnerMain,
		"runner/feed.go": runnerFeed,
		"runner/read.go": runnerRead,
	}
	var imports, calls strings.Builder
	for _, p := range programs {
		l := p.listing()
		contents[p.file()] = goFile(t, p.pkg(), l.app)
		if strings.TrimSpace(l.lib) != "" {
			contents[p.libFile()] = goFile(t, "lib", strings.ReplaceAll(l.lib, "lib.", ""))
		}
		if line := fmt.Sprintf("import \"example.com/composed/app/%s\"\n", p.pkg()); !strings.Contains(imports.String(), line) {
			imports.WriteString(line)
		}
		fmt.Fprintf(&calls, "\ttry(%s.%s, %s, %s)\n", p.pkg(), p.name(), p.origin.feed, p.place.reader)
	}
	contents["runner/programs.go"] = fmt.Sprintf("package main\n\n%s\nfunc init() {\n%s}\n", &imports, &calls)
	return contents
}
