package vettool

import (
	"io"
	"os"
	"regexp"
)

// buildIDWindow is how far into an executable the Go linker puts the build ID.
const buildIDWindow = 32 << 10

// buildID returns the hash that the go command stamped into this executable,
// or "" if it was linked without one. Hashing the file again, as
// singlechecker does, would take a good part of a run that is all cache hits.
func buildID() string {
	name, err := os.Executable()
	if err != nil {
		return ""
	}
	file, err := os.Open(name)
	if err != nil {
		return ""
	}
	defer file.Close()
	head := make([]byte, buildIDWindow)
	if _, err := io.ReadFull(file, head); err != nil {
		return ""
	}
	// Four hashes, of which the last covers the executable's content.
	match := regexp.MustCompile(`/[\w-]{20}/[\w-]{20}/([\w-]{20})`).FindSubmatch(head)
	if match == nil {
		return ""
	}
	return string(match[1])
}
