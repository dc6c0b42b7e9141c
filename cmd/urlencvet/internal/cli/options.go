package cli

import (
	"errors"
	"flag"
	"fmt"
	"io"

	"golang.org/x/tools/go/analysis"

	"github.com/urlencvet/urlencvet/analyzer"
)

// options are the parsed command line of a check.
type options struct {
	fix, diff     bool
	explains      bool
	analyzer      *analysis.Analyzer
	format        string
	buildFlags    []string
	analyzerFlags []string
	targets       []string
}

// parseOptions returns [flag.ErrHelp] if the user asks for help.
func parseOptions(args []string) (*options, error) {
	o := new(options)
	flags := flag.NewFlagSet("urlencvet", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.BoolVar(&o.fix, "fix", false, "")
	flags.BoolVar(&o.diff, "diff", false, "")
	flags.StringVar(&o.format, "format", "text", "")

	build := flag.NewFlagSet("go", flag.ContinueOnError)
	build.String("tags", "", "")
	build.String("mod", "", "")
	build.Bool("race", false, "")
	forward(flags, build, &o.buildFlags)

	var err error
	if o.analyzer, err = analyzer.New(analyzer.Config{Related: true}); err != nil {
		return nil, err
	}
	forward(flags, &o.analyzer.Flags, &o.analyzerFlags)

	// Flags may follow the targets.
	for {
		if err := flags.Parse(args); err != nil {
			return nil, fmt.Errorf("%w (see urlencvet help)", err)
		}
		if flags.NArg() == 0 {
			break
		}
		o.targets, args = append(o.targets, flags.Arg(0)), flags.Args()[1:]
	}
	if len(o.targets) == 0 {
		o.targets = []string{"./..."}
	}
	return o, o.validate()
}

// isSet reports whether a boolean flag of the analyzer is.
func (o *options) isSet(name string) bool {
	return o.analyzer.Flags.Lookup(name).Value.String() == "true"
}

func (o *options) validate() error {
	if _, ok := machineFormats[o.format]; !ok && o.format != "text" {
		return fmt.Errorf("unknown format %q; the formats are text, json, sarif and github", o.format)
	}
	if o.diff && o.format != "text" {
		return errors.New("-diff prints a patch, so it cannot be combined with -format=" + o.format)
	}
	return nil
}

// forward makes flags accept the flags of another program, and collects each
// use in args once that program's own definition has accepted it.
func forward(flags, theirs *flag.FlagSet, args *[]string) {
	theirs.VisitAll(func(f *flag.Flag) {
		collect := func(value string) error {
			*args = append(*args, "-"+f.Name+"="+value)
			return f.Value.Set(value)
		}
		if b, ok := f.Value.(interface{ IsBoolFlag() bool }); ok && b.IsBoolFlag() {
			flags.BoolFunc(f.Name, f.Usage, collect)
		} else {
			flags.Func(f.Name, f.Usage, collect)
		}
	})
}
