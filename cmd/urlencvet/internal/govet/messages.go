package govet

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// messages splits what the go command, run in dir, wrote to standard error.
// It leaves out progress, and the repeats that come of a package being built
// both with and without its tests. File names become absolute, as dir need not
// be where the user is.
func messages(dir, stderr string) []string {
	fileName := regexp.MustCompile(`^([^\s#][^:]*\.\w+):\d+`)
	var all []string
	for _, message := range splitMessages(stderr) {
		if strings.HasPrefix(message, "go: downloading ") || strings.HasPrefix(message, "# [") {
			continue
		}
		if match := fileName.FindStringSubmatch(message); match != nil && !filepath.IsAbs(match[1]) {
			message = filepath.Join(dir, match[1]) + message[len(match[1]):]
		}
		if !slices.Contains(all, message) {
			all = append(all, message)
		}
	}
	return all
}

// splitMessages splits text into lines, but keeps an indented line with the one before.
func splitMessages(text string) []string {
	var all []string
	for line := range strings.Lines(text) {
		line = strings.TrimRight(line, "\r\n")
		switch {
		case line == "":
		case len(all) > 0 && (line[0] == '\t' || line[0] == ' '):
			all[len(all)-1] += "\n" + line
		default:
			all = append(all, line)
		}
	}
	return all
}
