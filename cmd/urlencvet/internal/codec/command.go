// Package codec holds the subcommands for trying a finding's witness by
// hand: encode, decode and inspect. None of them uses the network.
package codec

import (
	"bufio"
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/printable"
	"github.com/urlencvet/urlencvet/pct"
)

const (
	exitOK      = 0
	exitBadText = 1
	exitTrouble = 2 // wrong usage, or reading or writing failed
)

// A command turns each text that it is given into some output.
type command struct {
	name   string
	usage  string
	option option

	// convert returns the output for one text, with its line ending.
	// An error means that the text is bad, and the command goes on to the next.
	convert func(text string) (string, error)
}

// An option is the one flag that a command has.
type option struct {
	name string
	set  func(value string) error
}

func (c command) run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	complain := func(err error) {
		fmt.Fprintf(stderr, "urlencvet %s: %s\n", c.name, printable.Text(err.Error()))
	}
	texts, err := c.parse(args)
	if errors.Is(err, flag.ErrHelp) {
		fmt.Fprint(stdout, c.usage)
		return exitOK
	}
	if err != nil {
		complain(c.usageError(args))
		fmt.Fprint(stderr, c.usage)
		return exitTrouble
	}

	status := exitOK
	err = eachText(texts, stdin, func(source, text string) error {
		out, bad := c.convert(text)
		_, err := io.WriteString(stdout, out)
		if bad != nil {
			status = exitBadText
			complain(fmt.Errorf("%s: %w", source, bad))
		}
		if broken, ok := errors.AsType[brokenEscape](bad); ok {
			fmt.Fprint(stderr, pointAt(starPasswords(text), broken.Offset))
		}
		return err
	})
	if err != nil {
		complain(err)
		return exitTrouble
	}
	return status
}

// parse sets the flags and returns the other arguments.
func (c command) parse(args []string) ([]string, error) {
	flags := flag.NewFlagSet(c.name, flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.Func(c.option.name, "", c.option.set)
	if err := flags.Parse(args); err != nil {
		return nil, err
	}
	texts := flags.Args()
	if slices.Contains(args[:len(args)-len(texts)], "--") {
		return texts, nil
	}
	for _, text := range texts {
		if len(text) > 1 && text[0] == '-' {
			return nil, fmt.Errorf("%q follows the text: put flags first, or -- before text that starts with a dash", text)
		}
	}
	return texts, nil
}

// usageError parses masked arguments, since package flag quotes them in pieces
// in which a password could no longer be recognised.
func (c command) usageError(args []string) error {
	masked := make([]string, len(args))
	for i, arg := range args {
		masked[i], _ = maskPasswords(arg)
	}
	_, err := c.parse(masked)
	return cmp.Or(err, errors.New("wrong usage"))
}

func modeOption(use func(pct.Mode)) option {
	return option{"mode", func(name string) error {
		for _, mode := range []pct.Mode{pct.Component, pct.Path, pct.URL, pct.Form} {
			if name == mode.String() {
				use(mode)
				return nil
			}
		}
		return errors.New("want component, path, url or form")
	}}
}

// eachText visits the arguments or, if there are none, each line of stdin as
// soon as it is complete. The source names the text in error messages.
func eachText(args []string, stdin io.Reader, visit func(source, text string) error) error {
	if len(args) == 0 {
		return eachLine(stdin, visit)
	}
	for i, arg := range args {
		if err := visit(fmt.Sprint("argument ", i+1), arg); err != nil {
			return err
		}
	}
	return nil
}

func eachLine(stdin io.Reader, visit func(source, text string) error) error {
	const byteOrderMark = "\ufeff"
	lines := bufio.NewReader(stdin)
	for number, atEnd := 1, false; !atEnd; number++ {
		line, err := lines.ReadString('\n')
		if atEnd = err == io.EOF; err != nil && !atEnd {
			return err
		}
		if number == 1 {
			line = strings.TrimPrefix(line, byteOrderMark)
		}
		if line == "" {
			break
		}
		line = strings.TrimSuffix(strings.TrimSuffix(line, "\n"), "\r")
		if err := visit(fmt.Sprint("line ", number), line); err != nil {
			return err
		}
	}
	return nil
}
