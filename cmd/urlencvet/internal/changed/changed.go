// Package changed asks git which lines differ from a revision.
package changed

import (
	"context"
	"errors"
	"fmt"
	"math"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sourcegraph/go-diff/diff"

	"github.com/urlencvet/urlencvet/cmd/urlencvet/internal/finding"
)

// Lines holds the new and changed lines of each file, by its absolute name.
type Lines map[string][]span

type span struct{ first, last int }

var wholeFile = []span{{1, math.MaxInt}}

// Touch reports whether any line of a location has changed.
func (l Lines) Touch(at finding.Location) bool {
	return slices.ContainsFunc(l[at.File], func(s span) bool { return s.first <= at.End.Line && at.Start.Line <= s.last })
}

// Add adds the lines of the Go files under a folder that are not as they were at a revision, whether committed, staged or untracked.
func (l Lines) Add(ctx context.Context, dir, revision string) error {
	git := repository{ctx, dir}
	commit, err := git.resolve(revision)
	if err != nil {
		return err
	}
	listing := []string{"ls-files", "-z", "--others", "--exclude-standard"}
	if commit == "" {
		listing = append(listing, "--cached")
	} else if err := l.addDiff(git, commit); err != nil {
		return err
	}
	untracked, err := git.run(append(listing, "--", "*.go")...)
	for name := range strings.FieldsFuncSeq(untracked, func(r rune) bool { return r == 0 }) {
		l[filepath.Join(dir, name)] = wholeFile
	}
	return err
}

func (l Lines) addDiff(git repository, commit string) error {
	// The flags override what a user's configuration or attributes may say.
	patch, err := git.run("diff", "--unified=0", "--inter-hunk-context=0", "--ignore-cr-at-eol", "--find-renames", "--relative", "--text",
		"--no-color", "--no-ext-diff", "--no-textconv", "--src-prefix=a/", "--dst-prefix=b/", commit, "--", "*.go")
	if err != nil {
		return err
	}
	files, err := diff.ParseMultiFileDiff([]byte(patch))
	if err != nil {
		return fmt.Errorf("reading the output of git diff: %w", err)
	}
	for _, file := range files {
		name := filepath.Join(git.dir, strings.TrimPrefix(file.NewName, "b/"))
		for _, hunk := range file.Hunks {
			if hunk.NewLines > 0 {
				l[name] = append(l[name], span{int(hunk.NewStartLine), int(hunk.NewStartLine + hunk.NewLines - 1)})
			}
		}
	}
	return nil
}

// A repository is git as it runs in a folder.
type repository struct {
	ctx context.Context
	dir string
}

// resolve returns the commit that a revision names. For HEAD before the first commit, it returns nothing.
func (r repository) resolve(revision string) (commit string, err error) {
	isShallow, err := r.run("rev-parse", "--is-shallow-repository")
	if err != nil {
		return "", err
	}
	commit, err = r.run("rev-parse", "--verify", "--quiet", "--end-of-options", revision+"^{commit}")
	switch {
	case err == nil, revision == "HEAD":
		return strings.TrimSpace(commit), nil
	case strings.HasPrefix(isShallow, "true"):
		return "", errors.New("this shallow clone does not have that revision; fetch it, or clone with more depth")
	}
	return "", errors.New("git knows no such revision")
}

func (r repository) run(args ...string) (string, error) {
	cmd := exec.CommandContext(r.ctx, "git", args...)
	cmd.Dir = r.dir
	output, err := cmd.Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		err = errors.New("git: " + strings.TrimPrefix(strings.TrimSpace(string(exit.Stderr)), "fatal: "))
	}
	return string(output), err
}
