// Package vettool answers the go command when urlencvet runs as its
// -vettool or -fixtool.
//
// x/tools' singlechecker implements that protocol, and serves the handshake
// and the runs that apply fixes. The runs that only report are served here,
// because unitchecker passes types along with facts: it has to type-check
// the whole standard library, which this analyzer never looks into.
package vettool

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/singlechecker"

	"github.com/urlencvet/urlencvet/analyzer"
)

// ReportFlag makes each package print a [finding.Report] in place of go
// vet's JSON. The front end passes it.
const ReportFlag = "front-end-report"

// Invoked reports whether args are those with which a build tool calls.
func Invoked(args []string) bool {
	if len(args) == 0 {
		return false
	}
	last := args[len(args)-1]
	return last == "-flags" || last == "-V=full" || strings.HasSuffix(last, ".cfg")
}

// Main serves the call and returns the exit status, if it returns at all.
func Main(args []string) int {
	postponeCollection()
	flags, last := args[:len(args)-1], args[len(args)-1]

	if last == "-V=full" {
		if id := buildID(); id != "" {
			fmt.Printf("urlencvet version devel buildID=%s\n", id)
			return 0
		}
	}
	// The go command passes -json unless it wants fixes, and passes the same
	// flags for every package, so the two kinds of facts file never meet.
	if slices.Contains(flags, "-json") {
		if err := serveUnit(analyzer.Analyzer, flags, last); err != nil {
			fmt.Fprintln(os.Stderr, err)
			return 1
		}
		return 0
	}
	flag.Bool(ReportFlag, false, "for the urlencvet command's own use")
	singlechecker.Main(analyzer.Analyzer)
	return 0
}

// serveUnit checks the package that configFile describes.
func serveUnit(a *analysis.Analyzer, flags []string, configFile string) error {
	u, err := readUnit(configFile)
	if err != nil {
		return err
	}
	if u.frontEnd, err = parseFlags(a, flags); err != nil {
		if u.VetxOnly {
			return nil // say it for the packages named, not for each dependency too
		}
		return fmt.Errorf("urlencvet: %w", err)
	}
	if u.frontEnd && u.Stdout == "" && !u.VetxOnly {
		return errors.New("urlencvet: the go command is too old; Go 1.26 or later is needed")
	}
	return u.check(a)
}

// parseFlags sets the analyzer's flags and returns the value of [ReportFlag].
func parseFlags(a *analysis.Analyzer, args []string) (frontEnd bool, err error) {
	flags := flag.NewFlagSet(a.Name, flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	a.Flags.VisitAll(func(f *flag.Flag) { flags.Var(f.Value, f.Name, f.Usage) })
	flags.BoolVar(&frontEnd, ReportFlag, false, "")

	// singlechecker announces these too, so the go command passes them on.
	flags.String("tags", "", "")
	for _, name := range []string{"json", "all", "source", "test", "v"} {
		flags.Bool(name, false, "")
	}
	err = flags.Parse(args)
	return frontEnd, err
}
