package cli

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/urlencvet/urlencvet/analyzer"
	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/printable"
)

// options are the parsed command line of a check.
type options struct {
	fix, diff      bool
	explains       bool
	showsAll       bool
	since          string // a git revision
	ignoreReason   string // under -add-ignores
	editsOnlyFiles bool
	editable       []fs.FileInfo // under -edit-only, the files among the arguments
	excluded       []string
	analyzer       *analysis.Analyzer
	format         string
	buildFlags     []string
	analyzerFlags  []string
	targets        []string
}

// parseOptions returns [flag.ErrHelp] if the user asks for help.
func parseOptions(args []string) (*options, error) {
	o := new(options)
	flags := flag.NewFlagSet("urlencvet", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.BoolVar(&o.fix, "fix", false, "")
	flags.BoolVar(&o.diff, "diff", false, "")
	flags.BoolVar(&o.editsOnlyFiles, "edit-only", false, "")
	flags.BoolVar(&o.showsAll, "all", false, "")
	flags.Func("since", "", func(revision string) error {
		if o.since = revision; revision == "" {
			return errors.New("the revision is empty")
		}
		return nil
	})
	flags.Func("add-ignores", "", o.setIgnoreReason)
	flags.Func("exclude", "", func(pattern string) error {
		o.excluded = append(o.excluded, pattern)
		return nil
	})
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
	if o.editsOnlyFiles {
		o.setFilesApart()
	}
	if len(o.targets) == 0 {
		o.targets = []string{"./..."}
	}
	return o, o.validate()
}

// setFilesApart takes the files out of the targets.
func (o *options) setFilesApart() {
	o.targets = slices.DeleteFunc(o.targets, func(arg string) bool {
		info, err := os.Stat(arg)
		if err != nil || info.IsDir() {
			return false
		}
		o.editable = append(o.editable, info)
		return true
	})
}

// mayEdit reports whether a file may be changed.
func (o *options) mayEdit(file string) bool {
	if !o.editsOnlyFiles {
		return true
	}
	info, err := os.Stat(file)
	return err == nil && slices.ContainsFunc(o.editable, func(named fs.FileInfo) bool { return os.SameFile(named, info) })
}

// setIgnoreReason accepts what a directive would read back whole.
func (o *options) setIgnoreReason(reason string) error {
	o.ignoreReason = strings.Join(strings.Fields(reason), " ")
	switch {
	case o.ignoreReason == "":
		return errors.New("the reason is empty")
	case strings.HasPrefix(o.ignoreReason, "-"), strings.HasSuffix(o.ignoreReason, "/..."):
		return errors.New("the reason comes first, as in -add-ignores 'found before the check was required'")
	case strings.Contains(" "+o.ignoreReason, " //"), printable.Text(o.ignoreReason) != o.ignoreReason:
		return errors.New("the reason can hold neither a control character nor a word that begins with //")
	}
	return nil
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
	if o.ignoreReason != "" && o.fix {
		return errors.New("-add-ignores cannot be combined with -fix; run -fix first, and ignore what is left")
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

// lists reports whether bare values are asked for, as by the audit.
func (o *options) lists() bool {
	return slices.ContainsFunc(o.analyzerFlags, func(flag string) bool {
		return flag == "-enable=all" || strings.HasPrefix(flag, "-enable=") && strings.Contains(flag, "unescaped-input")
	})
}
