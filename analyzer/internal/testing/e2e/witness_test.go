package e2e

import (
	"regexp"
	"slices"
	"strconv"
	"testing"
)

var witnessPattern = regexp.MustCompile(`: ("[^"]*") (?:arrives as ("[^"]*")|makes the URL invalid)`)

// witnessOf returns the value that a program's one finding says goes wrong, and what it is said to be read as.
func witnessOf(s sample) (value, read string, ok bool) {
	if len(s.findings) != 1 {
		return "", "", false
	}
	match := witnessPattern.FindStringSubmatch(s.findings[0].Message)
	if match == nil {
		return "", "", false
	}
	value, _ = strconv.Unquote(match[1])
	read, _ = strconv.Unquote(match[2])
	return value, read, true
}

// testWitnesses requires each finding's own witness to fail as its message says. A receiver that finds nothing reads the empty text.
func testWitnesses(t *testing.T, samples []sample) {
	truthful := tally{what: "witnesses that fail as their message says"}
	for _, s := range samples {
		value, said, ok := witnessOf(s)
		if !ok {
			continue
		}
		read, isMisread := s.Misread[value]
		arrives := slices.Contains(s.Intact, value) && !isMisread
		truthful.add(!arrives && (read == "" || read == said), s)
	}
	truthful.require(t, 100)
}
