package cli

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/finding"
	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/render"
	"github.com/urlencvet/urlencvet/internal/outcome"
)

// lineArgument matches FILE:LINE, and the column and colon that come with it when it is copied from a finding.
var lineArgument = regexp.MustCompile(`^(.+\.go):(\d+)(?::\d+)?:?$`)

// why explains one line, or lists the verdicts on all calls of escapers and decoders.
func why(ctx context.Context, opts *options) (status int, err error) {
	if opts.fix || opts.diff || opts.ignoreReason != "" || opts.format != "text" || opts.since != "" {
		return 0, errors.New("why prints text and changes nothing, so it takes no -fix, -diff, -add-ignores, -format or -since")
	}
	format, pick := render.Verdicts, calls
	if match := lineArgument.FindStringSubmatch(opts.targets[0]); match != nil && len(opts.targets) == 1 {
		at, err := lineOf(match[1], match[2], opts)
		if err != nil {
			return 0, err
		}
		opts.targets, format = []string{at.File}, render.Stories
		pick = func(all []finding.Explanation) []finding.Explanation { return onLine(all, at) }
	}
	opts.explains = true
	result, err := run(ctx, opts)
	if err != nil {
		return 0, err
	}
	doc := &render.Document{Problems: result.Problems}
	if len(result.Explanations) > 0 || len(result.Problems) == 0 {
		doc.Explanations = pick(result.Explanations)
	}
	if doc.Base, err = os.Getwd(); err != nil {
		return 0, err
	}
	if len(result.Problems) > 0 {
		status = exitTrouble
	}
	return status, errors.Join(emit(os.Stdout, format, doc), emit(os.Stderr, render.Problems(render.Paragraph), doc))
}

func lineOf(file, number string, opts *options) (at finding.Location, err error) {
	if strings.HasSuffix(file, "_test.go") && !opts.isSet("tests") {
		return at, fmt.Errorf("%s is a test, and those are checked only with -tests", file)
	}
	source, err := os.ReadFile(file)
	if err != nil {
		return at, err
	}
	lines := len(slices.Collect(bytes.Lines(source)))
	if at.Start.Line, err = strconv.Atoi(number); err != nil || at.Start.Line < 1 || at.Start.Line > lines {
		return at, fmt.Errorf("%s has no line %s", file, number)
	}
	at.Start.Column = 1
	at.File, err = filepath.Abs(file)
	return at, err
}

func calls(all []finding.Explanation) []finding.Explanation {
	return inSourceOrder(slices.DeleteFunc(all, func(e finding.Explanation) bool { return e.Subject != finding.Call }))
}

// inSourceOrder keeps the first explanation of each position, which is the most telling.
func inSourceOrder(all []finding.Explanation) []finding.Explanation {
	compare := func(a, b finding.Explanation) int { return a.Location.Compare(b.Location) }
	slices.SortStableFunc(all, compare)
	return slices.CompactFunc(all, func(a, b finding.Explanation) bool { return compare(a, b) == 0 })
}

// onLine returns the explanations of the calls on a line, and of the other values that come from it, pass it or land on it.
func onLine(all []finding.Explanation, at finding.Location) (picked []finding.Explanation) {
	isOnLine := func(l finding.Location) bool {
		return l.File == at.File && l.Start.Line <= at.Start.Line && at.Start.Line <= l.End.Line
	}
	told := map[finding.Location]bool{} // the steps of the calls, whose values need no story of their own
	for _, e := range all {
		passes := slices.ContainsFunc(e.Steps, func(s finding.Step) bool { return s.Location != nil && isOnLine(*s.Location) })
		isTold := e.Subject == finding.Value && told[e.Location] || e.Subject == finding.Declaration && len(picked) > 0
		if isTold || !passes && !isOnLine(e.Location) {
			continue
		}
		picked = append(picked, e)
		for _, step := range e.Steps {
			if step.Location != nil && e.Subject == finding.Call {
				told[*step.Location] = true
			}
		}
	}
	if picked == nil {
		detail := "nothing on this line is seen to be escaped, decoded or put in a URL"
		return []finding.Explanation{{Location: at, Verdict: outcome.Lost, Label: "no URL text", Detail: detail}}
	}
	return inSourceOrder(picked)
}
