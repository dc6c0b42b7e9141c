// Package toolchain compares the user's Go with the one that built this program.
package toolchain

import (
	"fmt"
	"go/version"
	"runtime"
	"strings"
)

// IsNewer reports whether a version of Go may have syntax that this program cannot read.
func IsNewer(goVersion string) bool {
	own := language(runtime.Version())
	return own != "" && version.Compare(language(goVersion), own) > 0
}

// language leaves out the patch release, and the experiments in a version such as "go1.26.1 X:nocoverageredesign".
func language(goVersion string) string {
	release, _, _ := strings.Cut(goVersion, " ")
	return version.Lang(release)
}

// Readable returns a language version, or the newest that this program knows if that is older. Most newer code can be read all the same.
func Readable(goVersion string) string {
	if IsNewer(goVersion) {
		return language(runtime.Version())
	}
	return goVersion
}

// Advice returns the line to show when code for a newer Go cannot be read.
func Advice(goVersion string) string {
	return fmt.Sprintf("this urlencvet was built with %s and cannot read all of %s; in its checkout, run: GOTOOLCHAIN=%s go install ./cmd/urlencvet",
		runtime.Version(), language(goVersion), strings.Fields(goVersion)[0])
}
