// Package cli is the urlencvet command line.
package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"slices"

	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/codec"
	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/render"
	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/vettool"
)

// The exit statuses.
const (
	exitClean       = 0
	exitFindings    = 1
	exitTrouble     = 2   // wrong usage, or code that could not be checked
	exitInterrupted = 130 // as a shell reports death by Ctrl-C
)

const usage = `urlencvet finds URL percent-encoding bugs in Go code.

  urlencvet [flags] [packages, folders or files]   check them (default ./...)
  urlencvet audit [flags] [packages]               also list each bare value
  urlencvet why [flags] FILE:LINE|[packages]       say what it made of them
  urlencvet explain [RULE]                         describe a rule, or list all
  urlencvet encode|decode [-mode MODE] [TEXT]      component, path, url or form
  urlencvet inspect [-format json] [URL]           show a URL's parts, decoded
  urlencvet version

  -fix, -diff           apply the safe fixes, or print them as a patch
  -unsafe-fixes         add the fixes that depend on what the other end does
  -escaper SYMBOL       what fixes write in a path, such as net/url.PathEscape
  -add-ignores REASON   ignore each present finding, so that only new ones fail
  -edit-only            edit only the files given, and check all the rest too
  -since REV            only findings in lines changed since a git revision
  -exclude PATTERN      leave out dir/... or the files of a glob (repeatable)
  -format FORMAT, -all  text (default), json, sarif or github; sum up nothing
  -enable RULES, -disable RULES   switch rules: comma-separated ids, or all
  -contract TEXT        declare what an API takes or returns (repeatable)
  -generated, -tests    also report in generated files, or in tests
  -tags LIST, -mod MODE, -race    as for go build; GOFLAGS works too
Exit status: 0 clean, 1 findings, 2 wrong usage or code that was not checked.
Under go vet: go vet -vettool=$(which urlencvet) ./...
`

// Main runs the command and returns its exit status.
func Main(args []string) int {
	collectSeldom()
	if len(args) > 0 {
		switch rest := args[1:]; args[0] {
		case "audit":
			return withOptions(slices.Insert(rest, 0, "-enable=unescaped-input,undecoded-input,dot-segment"), check)
		case "why":
			return withOptions(rest, why)
		case "encode":
			return codec.Encode(rest, os.Stdin, os.Stdout, os.Stderr)
		case "decode":
			return codec.Decode(rest, os.Stdin, os.Stdout, os.Stderr)
		case "inspect":
			return codec.Inspect(rest, os.Stdin, os.Stdout, os.Stderr)
		case "explain":
			return exitStatus(explain(os.Stdout, rest))
		case "version", "-version", "--version":
			return exitStatus(printVersion(os.Stdout, rest))
		case "help":
			fmt.Print(usage)
			return exitClean
		}
	}
	if vettool.Invoked(args) {
		return exitStatus(vettool.Main(args))
	}
	return withOptions(args, check)
}

// exitStatus reports err, if there is one.
func exitStatus(err error) int {
	if err == nil {
		return exitClean
	}
	fmt.Fprintln(os.Stderr, render.Remark(err.Error())) // the format may not be known yet
	return exitTrouble
}

func printVersion(w io.Writer, args []string) error {
	if len(args) > 0 {
		return errors.New("version takes no arguments")
	}
	_, err := fmt.Fprintln(w, "urlencvet", version())
	return err
}

// release is set by the linker, as .goreleaser.yaml says.
var release string

// version returns the release's, or else the module version that the go command recorded.
func version() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
